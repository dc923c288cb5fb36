#pragma once

#include "base/words.h"
#include "desk/play/host.h"
#include "desk/records/game_records.h"
#include "mined/records/history.h"

namespace mined {

// A saved game as the statistics count it, finished or not. Nothing if it is counted already, or was left
// after only its opening click.
std::optional<FinishedGame> game_to_count(const desk::Record& record);

// The unfinished ones among these records, which count as not won while they wait. They have no id. A game
// that has several branches counts once, and not at all if the history has it.
std::vector<PastGame> waiting_games(const History& history, const std::vector<desk::Record>& records);

// The history, as a game in progress uses it: every change is made on the storage thread, and none waits for
// a lock.
class Scorekeeper {
public:
    explicit Scorekeeper(desk::Host host);

    base::Storage& storage() const { return host_.storage; }
    const History& history() const { return history_; }

    desk::RecordFormat record_format() const;
    // Release 1.2.0 kept the games that the history could not take in a folder of their own.
    void adopt_old_finished_games() const;
    void change(std::function<void(const History&)> work) const;

    // For a change that a task has made by itself. Any thread may call it.
    void tell_of_change() const {
        host_.scope.post([listener = listener_] { (*listener)(); });
    }
    // It is called on the interface thread, after each change.
    void on_change(std::function<void()> listener) { *listener_ = std::move(listener); }

private:
    desk::Host host_;
    History history_;
    // Shared with the copies that waiting writes hold.
    std::shared_ptr<std::function<void()>> listener_ = std::make_shared<std::function<void()>>([] {});
};

// Upgrades the history of an older release in a task, so that neither the window nor a saved game waits for
// it.
class HistoryUpgrade {
public:
    HistoryUpgrade(const Scorekeeper& keeper, const base::Scope& scope)
        : keeper_(keeper), task_(scope), pause_(scope, [this] { start(); }) {
        start();
    }

private:
    void start();

    const Scorekeeper& keeper_;
    base::Task task_;
    base::Timer pause_;
};

constexpr const char* locked_out_note =
    tr_later("Waiting for the history: it is being upgraded, or another program is using it.");

// A question to the history, one at a time. It sees every change that could be made before it.
class HistoryQuery {
public:
    HistoryQuery(const Scorekeeper& keeper, const base::Scope& scope) : keeper_(keeper), scope_(scope) {}

    // `query(history)` runs on the storage thread, and must own what it reads. While another program locks
    // the history, it is tried again and again; `locked` is called after the first such try.
    template <typename Query, typename Done>
    void ask(Query query, Done done, const std::function<void()>& locked = {}) {
        using Answer = std::optional<decltype(query(keeper_.history()))>;
        const auto work = [query, history = keeper_.history()](const std::stop_token&) -> Answer {
            try {
                return query(history);
            } catch (const base::FileInUse&) {
                return std::nullopt;
            }
        };
        pause_.reset();
        task_.start_after_writes(keeper_.storage(), work, [=, this](Answer answer) {
            locked_out_ = !answer;
            if (answer) return done(std::move(*answer));
            pause_.emplace(scope_, [=, this] { ask(query, done); }).start(250);
            if (locked) locked();
        });
    }
    void cancel() {
        task_.cancel();
        pause_.reset();
    }
    bool is_locked_out() const { return locked_out_; }

private:
    const Scorekeeper& keeper_;
    base::Scope scope_;
    base::Task task_{scope_};
    std::optional<base::Timer> pause_;
    bool locked_out_ = false;
};

}  // namespace mined
