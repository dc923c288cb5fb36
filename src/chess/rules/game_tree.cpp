// The part of Game that changes its tree, and reads it as a whole.

#include <algorithm>
#include <utility>

#include "chess/rules/game.h"
#include "chess/rules/notation.h"

namespace chess {
namespace {

std::string result_comment(Result result) {
    return std::string("{") + result_text(result) + '}';
}

// Takes a last comment such as "{1-0}" off the remarks.
Outcome take_result(std::string& remarks) {
    for (const Result result : {Result::white_wins, Result::black_wins, Result::draw}) {
        if (!remarks.ends_with(result_comment(result))) continue;
        remarks.resize(remarks.size() - result_comment(result).size());
        if (!remarks.empty()) remarks.pop_back();
        return {result, Cause::recorded};
    }
    return {};
}

}  // namespace

void append_word(std::string& text, std::string_view word) {
    if (word.empty()) return;
    if (!text.empty() && text.back() != '(' && word != ")") text += ' ';
    text += word;
}

std::vector<int> Node::choices() const {
    std::vector<int> all = variations;
    if (next != 0) all.insert(all.begin(), next);
    return all;
}

void Game::set_choices(int node, const std::vector<int>& choices) {
    nodes_[node].next = choices.empty() ? 0 : choices.front();
    nodes_[node].variations.assign(choices.begin() + (choices.empty() ? 0 : 1), choices.end());
}

int Game::successor(int node) const {
    return nodes_[nodes_[node].next].is_words ? 0 : nodes_[node].next;
}

int Game::end_of_line(int node) const {
    while (const int next = successor(node)) node = next;
    return node;
}

int Game::find(int parent, Move move) const {
    for (const int node : nodes_[parent].choices()) {
        if (nodes_[node].move == move && !nodes_[node].is_words) return node;
    }
    return 0;
}

int Game::add(int parent, Move move) {
    const int node = static_cast<int>(nodes_.size());
    std::vector<int>& variations = nodes_[parent].variations;
    if (successor(parent) != 0) {
        variations.push_back(node);
    } else if (const int words = std::exchange(nodes_[parent].next, node)) {
        variations.insert(variations.begin(), words);
    }
    nodes_.push_back({move, false, parent});
    ++revision_;
    return node;
}

void Game::add_words(int parent, std::string words) {
    const int node = static_cast<int>(nodes_.size());
    if (nodes_[parent].next == 0) {
        nodes_[parent].next = node;
    } else {
        nodes_[parent].variations.push_back(node);
    }
    nodes_.push_back({.is_words = true, .parent = parent, .remarks = std::move(words)});
}

std::string& Game::edit_remarks(int node) {
    ++revision_;
    return nodes_[node].remarks;
}

std::string Game::preface(int node) const {
    const auto found = prefaces_.find(node);
    return found == prefaces_.end() ? "" : found->second;
}

void Game::promote() {
    if (follows_main_line()) return;
    if (declared_.over()) append_word(nodes_[end_of_line(0)].remarks, result_comment(declared_.result));
    for (const Ply& ply : plies_) {
        std::vector<int> rivals = nodes_[nodes_[ply.node].parent].choices();
        const auto place = std::ranges::find(rivals, ply.node);
        std::rotate(rivals.begin(), place, place + 1);
        set_choices(nodes_[ply.node].parent, rivals);
    }
    Node& last = nodes_[plies_.back().node];
    declared_ = take_result(last.remarks);
    // A main line cannot end in words, except as a comment.
    for (const int node : last.choices()) {
        std::string words = nodes_[node].remarks;
        std::erase_if(words, [](char byte) { return byte == '{' || byte == '}'; });
        append_word(last.remarks, '{' + words + '}');
    }
    set_choices(plies_.back().node, {});
    ++revision_;
    go_to(shown_node());
}

void Game::remove_line(int node) {
    while (node != 0 && successor(nodes_[node].parent) == node) node = nodes_[node].parent;
    if (node == 0) return;
    std::vector<int> rivals = nodes_[nodes_[node].parent].choices();
    std::erase(rivals, node);
    set_choices(nodes_[node].parent, rivals);
    ++revision_;
    const auto followed = std::ranges::find(plies_, node, &Ply::node);
    if (followed != plies_.end())
        go_to(node_after(std::min(shown_, static_cast<int>(followed - plies_.begin()))));
}

bool Game::is_full() const {
    bool full = false;
    walk([&](const Passage& passage) { full = full || passage.depth >= max_depth; });
    return full;
}

void Game::walk(const std::function<void(const Passage&)>& visit) const {
    if (const int first = successor(0)) walk_line(first, start_, 0, 0, visit);
}

void Game::walk_line(int node, Position before, int ply, int depth,
                     const std::function<void(const Passage&)>& visit) const {
    using Type = Passage::Type;
    for (; node != 0; node = nodes_[node].next, ++ply) {
        const bool is_followed = ply < length() && plies_[ply].node == node;
        const Position next = is_followed ? plies_[ply].position : after(before, nodes_[node].move);
        visit({nodes_[node].is_words ? Type::words : Type::move, node, depth, before, next});
        if (const Node& parent = nodes_[nodes_[node].parent]; parent.next == node) {
            for (const int rival : parent.variations) {
                visit({Type::line_start, rival, depth + 1, before, before});
                walk_line(rival, before, ply, depth + 1, visit);
                visit({Type::line_end, rival, depth + 1, before, before});
            }
        }
        before = next;
    }
}

std::string Game::movetext() const {
    std::string text;
    bool needs_number = true;
    const auto say = [&](std::string_view word) {
        append_word(text, word);
        needs_number = needs_number || !word.empty();
    };
    walk([&](const Passage& passage) {
        if (passage.type == Passage::Type::line_start) return say("(");
        if (passage.type == Passage::Type::line_end) return say(")");
        if (passage.type == Passage::Type::move) {
            say(preface(passage.node));
            if (needs_number || passage.before.turn() == white) say(move_number_text(passage.before));
            say(algebraic(passage.before, nodes_[passage.node].move, passage.after));
            needs_number = false;
        }
        say(nodes_[passage.node].remarks);
    });
    return text;
}

}  // namespace chess
