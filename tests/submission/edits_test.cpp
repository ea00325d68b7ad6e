#include "submission/edits.hpp"

#include <gmock/gmock.h>

#include "languages/language.hpp"

namespace twoends::submission {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> all_edited(const std::string& code, Syntax syntax) {
  const std::vector<std::string> entries{"canWin"};
  std::vector<std::string> texts;
  for (const Edit& edit : edits_of(UsedCode(code, syntax, entries), {}))
    texts.push_back(edited(code, edit));
  return texts;
}

TEST(Edits, ReachALoopsHeaderOnThreeLinesAndCodeAfterAPattern) {
  const std::string start = "const brace = /[{]'/;\nfunction canWin(a) {\n";
  EXPECT_THAT(all_edited(start + "for (i = 0;\n  i < n;\n  i++) f(i); }", Syntax::javascript),
              Contains(start + "for (i = n - 1;\n  i >= 0;\n  i--) f(i); }"));
}

TEST(Edits, SkipCodeThatIsNeverCalled) {
  const auto native = all_edited(
      "#define UNUSED 1 + 7\nint far() { return 2 + 7; }\nint dead() { return far() + 7; }\n"
      "int live() { return 4 + 7; }\nint canWin() { return live(); }",
      Syntax::c);
  EXPECT_THAT(native, Contains(HasSubstr("4 - 7")));
  EXPECT_THAT(native, Not(Contains(testing::ContainsRegex("[12)] - 7"))));
  const auto python = all_edited(
      "def dead():\n  return (2 +\n7)\ndef can_win(a):\n  return 4 + 7\n", Syntax::python);
  EXPECT_THAT(python, Contains(HasSubstr("4 - 7")));
  EXPECT_THAT(python, Not(Contains(HasSubstr("2 -"))));
}

TEST(Edits, AddABaseCaseToTheLineBeforeIt) {
  const std::string code =
      "def canWin(a, i, j):\r\n  return max(a[i] - canWin(a, i + 1, j), a[j])\r\n";
  const std::vector<std::string> entries{"canWin"};
  std::vector<std::string> lines;
  for (const Edit& edit : edits_of(UsedCode(code, Syntax::python, entries), {})) {
    for (const LineChange& change : changes_of(code, edit))
      lines.push_back(formatted("{}: {}", change.line, change.to));
  }
  EXPECT_THAT(lines, Contains("1: def canWin(a, i, j):\n  if i == j: return a[i]"));
}

TEST(Edits, WidenEveryTypeWithItsFormats) {
  EXPECT_THAT(all_edited(R"(int main() { int a; scanf("%d", &a); printf("%d", a); })", Syntax::c),
              Contains(R"(int main() { long long a; scanf("%lld", &a); printf("%lld", a); })"));
}

TEST(Edits, CombineOnlyWhereTheyDoNotTouch) {
  EXPECT_EQ(edited("abcd", *combined({{2, 1, "X"}}, {{0, 2, ""}})), "Xd");
  EXPECT_FALSE(combined({{1, 2, "X"}}, {{2, 1, "Y"}}));
  EXPECT_FALSE(combined({{1, 0, "X"}}, {{1, 0, "Y"}}));
}

TEST(Names, AreAlikeWithASlipOrAnotherWord) {
  const std::vector<std::string> names{"predictTheWinner"};
  EXPECT_THAT(names_like(names, "def predictWinner(a): predict_the_winner(a) + print(winner(a))",
                         Syntax::python),
              testing::ElementsAre("predictWinner", "predict_the_winner"));
}

TEST(Recipes, FillTheirCommandsByName) {
  EXPECT_THAT(languages::filled({"run", "{script}", "{copy}.py"}, {{"{script}", {"-B", "a"}}}, "b"),
              testing::ElementsAre("run", "-B", "a", "b.py"));
}

}  // namespace
}  // namespace twoends::submission
