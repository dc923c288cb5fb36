#pragma once

#include "base/save_slot.h"
#include "desk/play/host.h"
#include "mined/records/history.h"

namespace mined {

// The history, as a game in progress uses it: every change is made on the storage thread, and none waits for
// a lock. A game that the history cannot take yet is kept in a file of its own, until this run or a later
// one has stored it.
class Scorekeeper {
public:
    // A game on its way. Only the storage thread touches it.
    struct Entry {
        FinishedGame game{};
        base::Receipt receipt{};
        std::optional<GameId> id{};  // once it is stored
    };
    using Ticket = std::shared_ptr<Entry>;

    explicit Scorekeeper(desk::Host host);

    base::Storage& storage() const { return host_.storage; }
    const History& history() const { return history_; }

    // The game leaves `slot` once it is safe elsewhere.
    Ticket record(base::SaveSlot& slot, FinishedGame game) const;
    void name(const Ticket& entry, const std::string& player) const;
    void change(std::function<void(const History&)> work) const;
    void record_games_of_earlier_runs() const;
    bool is_recorded(const base::Receipt& receipt) const;

    // For a change that a task has made by itself. Any thread may call it.
    void tell_of_change() const {
        host_.scope.post([listener = listener_] { (*listener)(); });
    }
    // It is called on the interface thread, after each change.
    void on_change(std::function<void()> listener) { *listener_ = std::move(listener); }

private:
    base::StoredFile waiting_file(const std::string& receipt_id) const;
    void keep_waiting(const Entry& entry) const;
    void record_waiting(const Ticket& entry) const;

    desk::Host host_;
    History history_;
    std::string waiting_folder_;
    // Shared with the copies that waiting writes hold.
    std::shared_ptr<std::function<void()>> listener_ = std::make_shared<std::function<void()>>([] {});
};

constexpr const char* locked_out_note = "Waiting for the history: another program is using it.";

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
