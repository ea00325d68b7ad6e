// The views of `explain`: the JSON that the command line prints, with its sentences.
#include "report/explain_wording.hpp"
#include "report/wording.hpp"
#include "web/engine/answers.hpp"

namespace twoends::web {
namespace {

using explain::ExplainedGame;
using explain::View;

ExplainedGame subject_for(View view, const Game& game) {
  explain::check_view(view, game.items.size(), game.rules);
  return explain::explained_game(game.items, game.rules);
}

Json with_subject(Json view, const ExplainedGame& subject) {
  view["items"] = subject.items;
  view["ring"] = nullptr;
  if (subject.ring) {
    view["ring"] = {{"items", subject.ring->items},
                    {"scores", subject.ring->scores},
                    {"played", subject.ring->played},
                    {"words", report::opening_sentence(subject)},
                    {"rest", report::headline(subject.best.scores, subject.rules)}};
  }
  return view;
}

}  // namespace

Json table_of(const Game& game) {
  const ExplainedGame subject = subject_for(View::table, game);
  const explain::ScoreTable table = explain::score_table(subject);
  Json view = report::json_of(table);
  view["best"] = Json::array();
  for (const explain::Cell cell : table.best) view["best"].push_back({cell.i, cell.j});
  return with_subject(std::move(view), subject);
}

Json step_of(const Game& game, explain::Cell cell) {
  const ExplainedGame subject = subject_for(View::steps, game);
  const explain::Step step = explain::work_out(subject, explain::score_table(subject), cell);
  Json view = report::json_of(step);
  view["sentences"] = report::step_sentences(step, subject);
  return view;
}

Json tree_of(const Game& game) {
  const ExplainedGame subject = subject_for(View::tree, game);
  const explain::Tree tree = explain::game_tree(subject);
  Json view = report::json_of(tree);
  view["words"] = report::tree_conclusion(tree, subject);
  return with_subject(std::move(view), subject);
}

Json fusion_of(const Game& game) {
  const ExplainedGame subject = subject_for(View::fusion, game);
  const explain::FusionTrace trace = explain::trace_fusion(subject.items);
  Json view = report::json_of(trace);
  for (std::size_t k = 0; k < trace.fusions.size(); ++k) {
    view["fusions"][k]["words"] = report::fusion_sum(trace.fusions[k]);
  }
  view["words"] = report::fusion_conclusion(trace);
  return with_subject(std::move(view), subject);
}

}  // namespace twoends::web
