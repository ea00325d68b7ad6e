
#include "cli/render/views.hpp"
#include "cli/system/terminal.hpp"
#include "report/wording.hpp"

namespace twoends::cli {
namespace {

using explain::Node;

std::string value_of(const Node& node) {
  return formatted("{} to {}", node.scores.first, node.scores.second);
}

std::string move_of(const Node& node) {
  return formatted("{} {} {}", name_of(node.player), to_string(node.move), node.item);
}

void print_children(const Node& node, const std::string& indent) {
  for (const Node& child : node.children) {
    const bool last = &child == &node.children.back();
    print_line("{}{} {}: {}{}{}", indent, last ? "`-" : "|-",
               in_colour_of(child.player, move_of(child)), value_of(child),
               child.children.empty() ? formatted(", {}", report::winner_text(child.scores)) : "",
               child.on_best_line ? " *" : "");
    print_children(child, indent + (last ? "   " : "|  "));
  }
}

/// Prints a node as number `id`, with all below it, and returns the next free number.
std::size_t print_dot_node(const Node& node, std::size_t id) {
  const char* const pen = node.on_best_line ? ", penwidth=2.5" : "";
  if (node.children.empty()) {
    print_line(R"(  n{} [label="{}\n{}", style="rounded,filled", fillcolor="{}"{}];)", id,
               report::winner_text(node.scores), value_of(node),
               node.scores.winner() == Winner::first ? "#d5efd8" : "#eeeeee", pen);
  } else {
    print_line(R"(  n{} [label="{}\n{}"{}];)", id, joined(node.left, " "), value_of(node), pen);
  }
  std::size_t next = id + 1;
  for (const Node& child : node.children) {
    print_line(R"(  n{} -> n{} [label=" {} "{}];)", id, next, move_of(child),
               child.on_best_line ? ", penwidth=2.5" : "");
    next = print_dot_node(child, next);
  }
  return next;
}

}  // namespace

void print_view(const report::Explanation& explanation, const explain::Tree& tree) {
  print_paragraph(explanation.caption + " A * marks the best line.");
  print_line("\n{}: {}", report::abridged(tree.root.left, 10), value_of(tree.root));
  print_children(tree.root, "");
}

void print_dot(const report::Explanation& explanation) {
  std::string caption;
  if (const auto& ring = explanation.game.ring) {
    caption = formatted("By opening, first gets {}. {} ", joined(ring->scores, ", "),
                        explanation.opening);
  }
  caption += "Boxes show the items left and the final scores. The best line is bold. " +
             explanation.conclusion;
  print_line("digraph game {{\n  graph [fontname=Helvetica, ordering=out, label=\"\\n{}\"];",
             joined(wrap(caption, 64), "\\n"));
  print("  node [shape=box, fontname=Helvetica];\n  edge [fontname=Helvetica, fontsize=11];\n");
  print_dot_node(std::get<explain::Tree>(explanation.view).root, 0);
  print("}\n");
}

}  // namespace twoends::cli
