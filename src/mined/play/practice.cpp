#include "mined/play/practice.h"

#include <numeric>
#include <set>

#include "base/index.h"
#include "mined/records/history.h"
#include "mined/solver/drill.h"

namespace mined {
namespace {

constexpr base::NumberSetting practice_kind{"practice-kind", 5, 0, 5};

// Old mistakes say little of the player, and a run of wild clicks is one mistake.
constexpr int most_games_searched = 500;
constexpr int most_mistakes = 100;
constexpr int most_mistakes_a_game = 2;
// Whoever takes longer has walked away.
constexpr base::Milliseconds longest_answer = 180'000;

int drawn_by_weight(const std::vector<int>& weights, base::Rng& rng) {
    int place = 0;
    for (int left = rng.below(std::accumulate(weights.begin(), weights.end(), 0));
         left >= base::nth(weights, place); ++place)
        left -= base::nth(weights, place);
    return place;
}

std::vector<Position> recent_mistakes(const History& history, const std::stop_token& stop) {
    std::vector<PastGame> games = history.games();
    std::erase_if(games, [](const PastGame& game) { return game.imported; });
    std::vector<Position> mistakes;
    std::set<std::string> keys;
    for (int back = 1; back <= std::min(base::count(games), most_games_searched); ++back) {
        if (base::count(mistakes) >= most_mistakes || stop.stop_requested()) break;
        try {
            const Replay replay = history.replay(base::nth(games, base::count(games) - back).id);
            for (Position& mistake : mistakes_in(replay, most_mistakes_a_game, stop)) {
                if (keys.insert(PracticeRecord::key_of(mistake)).second)
                    mistakes.push_back(std::move(mistake));
            }
        } catch (const base::FileInUse&) {
            throw;
        } catch (const base::Error&) {
            // A game that is damaged, or was deleted just now, has nothing to teach.
        }
    }
    return mistakes;
}

Exercise exercise_on(Position position) {
    return {std::move(position), true, Exercise::Goal::best};
}

}  // namespace

std::string Practice::id_of(Kind kind) {
    if (kind >= Kind::mistakes) return kind == Kind::mistakes ? "mistakes" : "";
    return std::string(base::nth(technique_ids, static_cast<int>(kind)));
}

Practice::Practice(desk::Host host)
    : host_(std::move(host)), chosen_(static_cast<Kind>(host_.settings.get(practice_kind))) {
    play_.on_answer = [this](const Exercise& exercise) { note_answer(exercise); };
    const auto read = [&storage = host_.storage,
                       file = PracticeRecord::file_in(host_.data_folder)](const std::stop_token&) {
        PracticeRecord record;
        file.load(storage, [&](const base::XmlElement& root) { record.read(root); });
        return record;
    };
    reading_.start_after_writes(host_.storage, read, [this](PracticeRecord record) {
        record_ = std::move(record);
        on_record_change();
        if (!is_dealing() && !play_.exercise()) next();
    });
}

template <typename Work>
void Practice::deal(Work work) {
    play_.start(std::nullopt);
    dealing_.start(std::move(work), [this](Dealt dealt) {
        dealt_ = dealt.kind;
        mistakes_ = std::move(dealt.mistakes);
        key_ = dealt_ == Kind::mistakes && dealt.exercise ? PracticeRecord::key_of(dealt.exercise->position())
                                                          : "";
        asked_at_ = host_.scope.now();
        play_.start(std::move(dealt.exercise));
    });
}

void Practice::choose(Kind kind) {
    chosen_ = kind;
    host_.settings.set(practice_kind, static_cast<int>(kind));
    mistakes_.clear();
    next();
}

void Practice::next() {
    base::Rng rng(host_.fresh_seed());
    if (chosen_ != Kind::mistakes) {
        std::vector<int> weights;
        weights.reserve(technique_ids.size());
        for (const std::string_view id : technique_ids)
            weights.push_back(record_.weight_of_kind(std::string(id)));
        const Kind kind = chosen_ == Kind::mixed ? static_cast<Kind>(drawn_by_weight(weights, rng)) : chosen_;
        return deal([kind, rng](const std::stop_token&) mutable {
            return Dealt{kind, exercise_on(drill_position(static_cast<Technique>(kind), rng))};
        });
    }
    deal([history = History(host_.storage, host_.data_folder), mistakes = mistakes_, record = record_,
          last = key_, rng](const std::stop_token& stop) mutable {
        if (mistakes.empty()) mistakes = recent_mistakes(history, stop);
        if (mistakes.empty()) return Dealt{Kind::mistakes};
        std::vector<int> weights;
        for (const Position& mistake : mistakes) {
            const std::string key = PracticeRecord::key_of(mistake);
            weights.push_back(key == last && mistakes.size() > 1 ? 0 : record.weight_of_mistake(key));
        }
        return Dealt{Kind::mistakes, exercise_on(base::nth(mistakes, drawn_by_weight(weights, rng))),
                     mistakes};
    });
}

void Practice::start_with(Position lost) {
    chosen_ = Kind::mistakes;
    deal([lost = std::move(lost)](const std::stop_token& stop) {
        return Dealt{Kind::mistakes, exercise_on(with_proved_flags(lost, {stop}))};
    });
}

// A right flag is only a step on the way, and being shown is a miss.
void Practice::note_answer(const Exercise& exercise) {
    const Answer::Kind kind = exercise.answer().kind;
    if (!asked_at_ || !(exercise.is_done() || kind == Answer::Kind::wrong || kind == Answer::Kind::shown))
        return;
    const PracticeRecord::Result result{base::local_date(host_.unix_time()), id_of(dealt_),
                                        exercise.is_done(),
                                        std::min(longest_answer, host_.scope.now() - *asked_at_), key_};
    asked_at_.reset();
    record_.add(result);
    on_record_change();
    host_.storage.later(
        "", [&storage = host_.storage, file = PracticeRecord::file_in(host_.data_folder), result] {
            PracticeRecord stored;
            file.update(
                storage, [&](const base::XmlElement& root) { stored.read(root); },
                [&](tinyxml2::XMLPrinter& printer) {
                    stored.add(result);
                    stored.write(printer);
                });
        });
}

}  // namespace mined
