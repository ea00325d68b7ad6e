#include "web/engine/other_language.hpp"

#include <algorithm>

#include "submission/source_code.hpp"

namespace twoends::web {
namespace {

struct Sign {
  std::string_view language;
  std::string_view file;
  std::vector<std::string_view> phrases;  ///< Tokens that a solution in a later language lacks.
};

const Sign* likely_language(std::string_view code) {
  static const std::vector<Sign> signs{
      {"Python", "solution.py", {" def ", " ( input ( ) "}},
      {"C++", "solution.cpp", {" vector < ", " public : ", " cin > > ", " using namespace "}},
      {"Java",
       "Solution.java",
       {" public class ", " int [ ] ", " public boolean ", " public int ", " String [ ] "}},
      {"Rust", "solution.rs", {" pub fn ", " fn main ", " Vec < "}},
      {"Go", "solution.go", {" [ ] int ", " func main "}},
      {"C", "solution.c", {" int * ", " int main "}},
      {"TypeScript", "solution.ts", {" : number "}},
      {"JavaScript", "solution.js", {" function ", " => ", " const ", " let "}},
  };
  const std::string tokens = " " + joined(submission::tokens_in(code), " ") + " ";
  const auto found = std::find_if(signs.begin(), signs.end(), [&](const Sign& sign) {
    return std::any_of(sign.phrases.begin(), sign.phrases.end(),
                       [&](std::string_view phrase) { return contains(tokens, phrase); });
  });
  return found == signs.end() ? nullptr : &*found;
}

}  // namespace

std::string command_advice(std::string_view file, const problems::Problem& problem) {
  return formatted(
      "Save it as {0}, and check it with the twoends command:\ntwoends stress {1} --solution {0}",
      file, problem.name);
}

std::optional<std::string> advice_on_language(std::string_view code, std::string_view chosen,
                                              const problems::Problem& problem) {
  const Sign* const sign = likely_language(code);
  if (sign == nullptr || sign->language == chosen) return std::nullopt;
  if (is_one_of(sign->language, {"Python", "JavaScript"}))
    return formatted("your code looks like {0}: choose {0} as the language", sign->language);
  return formatted("your code looks like {}, and this page runs only Python and JavaScript. {}",
                   sign->language, command_advice(sign->file, problem));
}

}  // namespace twoends::web
