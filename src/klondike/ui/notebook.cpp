#include "klondike/ui/notebook.h"

#include <utility>

#include "base/words.h"
#include "klondike/play/settings.h"
#include "pm/app/look_controls.h"
#include "pm/controls/label.h"
#include "pm/core/program.h"
#include "pm/media/pages.h"
#include "pm/platform/accessible.h"

namespace klondike {
namespace {

using pm::px;
using pm::Rect;
using pm::settings;

// Nine small buttons, one for each back, beside the back that is in use. Arrows choose.
class BackChooser : public pm::Control {
public:
    explicit BackChooser(Deck& deck) : Control("back-buttons"_topic), deck_(deck) {
        setting_keys = {back_setting.key, own_back_setting.key};
    }

    pm::Extent natural_size() const override { return {px(per_row * 46 + 86), px(2 * 64 - 2)}; }
    bool takes_focus() const override { return true; }

    bool on_pointer(const pm::Pointer& pointer) override {
        for (int number = 1; number <= back_count && pointer.pressed(); ++number) {
            if (button(number).contains(pointer.at)) choose(number);
        }
        return pointer.pressed();
    }

    bool on_key(const pm::Key& key) override {
        const int now = settings().get(back_setting);
        const int step = key.step_across() + per_row * key.step_down();
        if (step == 0 && key != keys::space) return false;
        choose(now + step >= 1 && now + step <= back_count ? now + step : now);
        return true;
    }

    bool on_mnemonic(char32_t key) override {
        if (key < '1' || key > '9') return false;
        take_focus();
        choose(static_cast<int>(key - '0'));
        return true;
    }

    pm::Accessible accessible() override {
        const auto back = [this](int index) -> pm::Accessible {
            const int number = index + 1;
            return {.role = pm::Accessible::Role::radio_button,
                    .name = tr("Card back {number}", {{"number", number}}),
                    .area = button(number),
                    .actions = {{"click", [number] { choose(number); }}},
                    .checked =
                        number == settings().get(back_setting) && settings().get(own_back_setting).empty()};
        };
        return {.parts = back_count, .part = back, .focused_part = settings().get(back_setting) - 1};
    }

private:
    static constexpr int per_row = 5;

    static void choose(int number) {
        settings().set(back_setting, number);
        settings().store(own_back_setting.key, std::nullopt);
    }

    Rect button(int number) const {
        return {area().x + px((number - 1) % per_row * 46), area().y + px((number - 1) / per_row * 64),
                px(44), px(62)};
    }

    void refresh() override {
        if (track(shown_, {deck_.version(), pm::scale()})) in_use_ = {};
        if (track(small_for_, {settings().get(card_set_setting), pm::scale()})) small_.fill({});
    }

    void paint() override {
        const bool own = !settings().get(own_back_setting).empty();
        for (int number = 1; number <= back_count; ++number) {
            pm::Picture& small = base::nth(small_, number - 1);
            if (small.empty())
                small = pm::Picture(desk::covering(back_picture(deck_.set(), number, true), px(32), px(48)));
            const bool current = number == settings().get(back_setting);
            const Rect face = button(number).inset(px(2));
            const Rect picture = face.centred({px(32), px(48)});
            pm::draw_key(face, current && !own);
            small.draw(picture.x, picture.y);
            if (current && !own) pm::outline(button(number), pm::scheme().text, px(2));
            if (current && has_focus()) pm::draw_focus(picture.inset(-px(2)));
        }
        if (in_use_.empty()) in_use_ = pm::Picture(CardArt(px(80)).back(deck_.back_in_use()));
        in_use_.draw(area().right() - in_use_.width(), area().y + px(3));
    }

    Deck& deck_;
    std::pair<int, int> shown_;
    std::pair<std::string, int> small_for_;
    std::array<pm::Picture, back_count> small_;
    pm::Picture in_use_;
};

void fill_play_page(pm::Control& page) {
    pm::Row& rules = page.add<pm::Row>();
    const auto choices = [&](const std::string& title, const std::vector<std::string>& labels,
                             desk::TopicId topic, const base::NumberSetting& setting) {
        rules.add<pm::GroupBox>(title, topic)
            .stretch(pm::Stretch::both)
            .add<pm::RadioGroup>(labels, topic, pm::bind_setting(setting));
    };
    choices(tr_in("times through the stock", "Passes"),
            {tr_in("times through the stock", "U~nlimited"), tr("~3 passes"), tr("~1 pass")},
            "passes-rule"_topic, passes_setting);
    choices(tr("Scoring"), {tr_in("scoring", "St~andard"), tr("~Vegas"), tr_in("scoring", "Non~e")},
            "scoring"_topic, scoring_setting);

    page.add<pm::CheckBox>(tr("C~lock"), "clock-rule"_topic, pm::bind_setting(clock_setting));
    page.add<pm::CheckBox>(tr("Auto~matic finish"), "auto-finish"_topic,
                           pm::bind_setting(auto_finish_setting));
    page.add<pm::Label>(
            tr("After your first move, changes to Passes, Scoring and Clock apply to the next game."))
        .plain()
        .wrap(304);
}

void fill_look_page(pm::Column& page) {
    page.gap(4).add<pm::CheckBox>(tr("A~nimation"), "animation"_topic, pm::bind_setting(animation_setting));
    pm::add_look_controls(page);
}

void fill_backs_page(pm::Control& page, Deck& deck) {
    const base::FileWork choose = deck.files().choosing_picture(own_back_setting);
    pm::take_drops(page, choose);
    page.add<BackChooser>(deck);
    page.add<pm::Button>(tr("~Own picture..."), "back-bitmap"_topic, [&page, choose] {
        pm::ask_for_picture(pm::window_of(page), tr("Card Back"), choose);
    });
    page.add<pm::Label>(tr("You can drop a picture on this page.")).plain();
}

// Cards that the set has pictures for, then some of those that it leaves to the standard deck.
void paint_faces(Deck& deck, const Rect& area) {
    constexpr std::array usual{Card(ace, Suit::spades), Card(king, Suit::hearts), Card(queen, Suit::clubs),
                               Card(7, Suit::diamonds)};
    std::vector<Card> cards;
    const auto offer = [&](Card card, bool wanted) {
        if (wanted && cards.size() < usual.size() &&
            std::find(cards.begin(), cards.end(), card) == cards.end())
            cards.push_back(card);
    };
    for (const Card card : usual) offer(card, face_in(deck.set(), card) != nullptr);
    for (int index = deck_size - 1; index >= 0; --index)
        offer(Card::at(index), face_in(deck.set(), Card::at(index)) != nullptr);
    for (const Card card : usual) offer(card, true);

    CardArt art(px(66), deck.style());
    const int cell = area.w / base::count(cards);
    for (int index = 0; index < base::count(cards); ++index) {
        const pm::Picture picture(art.face(base::nth(cards, index), deck.set()));
        const Rect place =
            Rect{area.x + index * cell, area.y, cell, area.h}.centred({picture.width(), picture.height()});
        picture.draw(place.x, place.y);
    }
}

void fill_faces_page(pm::Control& page, Deck& deck) {
    pm::fill_set_page(
        page, deck.files(),
        {card_set_setting, card_set_kind, tr("Standard deck"),
         [&deck](const Rect& area) { paint_faces(deck, area); }, [&deck] { return deck.version(); }});
    pm::Row& row = page.add<pm::Row>();
    row.add<pm::CheckBox>(tr("~Large print"), "large-index"_topic, pm::bind_setting(large_index_setting));
    row.add<pm::CheckBox>(tr("~Four colors"), "four-colors"_topic, pm::bind_setting(four_colours_setting));
}

}  // namespace

void fill_notebook(pm::Notebook& notebook, Deck& deck, pm::Background& background, desk::Sounds& sounds) {
    fill_play_page(notebook.add_page(tr_in("settings page", "~Play"), "play-page"_topic));
    fill_faces_page(notebook.add_page(tr("~Card Faces"), "faces-page"_topic), deck);
    fill_backs_page(notebook.add_page(tr("Card ~Backs"), "backs-page"_topic), deck);
    pm::fill_background_page(notebook.add_page(tr("Back~ground"), "background-page"_topic), background);
    pm::fill_sound_page(notebook.add_page(tr("~Sound"), "sound-page"_topic), sounds);
    fill_look_page(notebook.add_page(tr_in("settings page", "Loo~k"), "look-page"_topic));
}

}  // namespace klondike
