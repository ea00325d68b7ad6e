#include "explain/tree.hpp"

#include "solver/position.hpp"

namespace twoends::explain {
namespace {

class Builder {
 public:
  explicit Builder(const Line& best) : best_(best) {}

  Tree build(const solver::Position& root, const Line& line) {
    tree_.root.on_best_line = true;
    grow(tree_.root, root, line);
    return std::move(tree_);
  }

 private:
  void grow(Node& node, const solver::Position& position, const Line& line) {
    node.left = position.rest();
    node.scores = position.scores();
    if (position.over()) count_leaf(node.scores.winner(), line);
    const Player mover = position.mover();
    for (const Move move : position.choices()) {
      Node& child = node.children.emplace_back();
      child.player = mover;
      child.move = move;
      child.item = position.item(move);
      child.on_best_line =
          node.on_best_line && position.index(move) == position.index(best_[line.size()]);
      Line longer = line;
      solver::append(longer, move);
      grow(child, position.after(move), longer);
      if (node.children.size() == 1 ||
          score_of(mover, child.scores) > score_of(mover, node.scores)) {
        node.scores = child.scores;
      }
    }
  }

  void count_leaf(Winner winner, const Line& line) {
    tree_.draws += winner == Winner::draw ? 1 : 0;
    tree_.losses += winner == Winner::second ? 1 : 0;
    if (winner == Winner::first && tree_.wins++ == 0) tree_.winning_line = line;
  }

  const Line& best_;
  Tree tree_;
};

}  // namespace

Tree game_tree(const ExplainedGame& game, bool row_alone) {
  if (!game.ring || row_alone) return Builder(game.best.line).build({game.items, game.rules}, {});
  const Openings& ring = *game.ring;
  const solver::Position root =
      solver::Position(ring.items, ring.rules).after(Move::open(ring.played));
  return Builder(ring.best.line).build(root, {.opening = ring.played});
}

}  // namespace twoends::explain
