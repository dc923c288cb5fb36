#include "pm/dialogs/messages.h"

#include <fmt/core.h>

#include <array>

#include "base/sentences.h"
#include "base/text.h"
#include "base/version.h"
#include "base/words.h"
#include "pm/controls/label.h"
#include "pm/core/sprite.h"
#include "pm/platform/display.h"

namespace pm {
namespace {

void add_message(Dialog& dialog, const std::string& text, Severity severity) {
    constexpr std::size_t longest = 800;
    // A file's name may be in any encoding, and of any length.
    const std::string shown =
        base::decode_text(text.size() <= longest
                              ? text
                              : text.substr(0, longest / 2) + "..." + text.substr(text.size() - longest / 2));
    beside_icon(dialog, icon_of(severity)).add<Label>(shown).wrap(360);
}

}  // namespace

const Sprite& icon_of(Severity severity) {
    constexpr std::array names{"information", "question", "warning", "error"};
    return Sprite::named(fmt::format("common/{}.png", names[static_cast<std::size_t>(severity)]));
}

Column& beside_icon(Dialog& dialog, const Sprite& icon) {
    Row& row = dialog.content().add<Row>();
    const auto draw = [&icon](const Rect& area, Colour behind) { icon.draw(area, scale(), behind); };
    row.gap(12).add<Column>().add<Drawing<Colour>>(
        icon.size(), [] { return scheme().face; }, draw);
    Column& words = row.add<Column>();
    words.margin(2);
    return words;
}

void show_message(Window& owner, const std::string& text, Severity severity) {
    // As when F1 fails again on the message that says why it failed.
    static Ref<Dialog> last;
    static std::string last_text;
    if (std::exchange(last_text, text) == text && last) return last->activate();
    auto& dialog = create<Dialog>(owner, tr("{game} Message", {{"game", program().product.title}}),
                                  "message-dialog"_topic);
    last = dialog;
    add_message(dialog, base::with_full_stop(text), severity);
    dialog.add_ok();
    dialog.open();
}

Dialog& confirm(Window& owner, const std::string& title, desk::TopicId topic, const std::string& question,
                const std::string& yes_label, Dialog::Action yes, Severity severity) {
    auto& dialog = create<Dialog>(owner, title, topic);
    add_message(dialog, question, severity);
    Button& yes_button = dialog.add_closing(yes_label, std::move(yes));
    Button& cancel = dialog.add_cancel();
    if (severity == Severity::warning) {
        cancel.take_focus();
        yes_button.mnemonic_needs_alt = true;
    }
    dialog.open();
    return dialog;
}

void show_product_information(Window& owner) {
    auto& dialog = create<Dialog>(owner, tr("Product Information"), "product-dialog"_topic);
    Column& words = beside_icon(dialog, program_icon(32));
    words.add<Label>(program().product.title).size(20);
    words.add<Label>(tr("Version {version}\nBuilt with {library}",
                        {{"version", base::version()}, {"library", platform_name()}}));
    words.add<Label>(program().product.credits).plain().wrap(300);
    dialog.add_ok();
    dialog.open();
}

}  // namespace pm
