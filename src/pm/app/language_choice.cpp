#include "pm/app/language_choice.h"

#include <algorithm>

#include "base/files.h"
#include "base/index.h"
#include "base/language.h"
#include "base/paths.h"
#include "base/text.h"
#include "base/words.h"
#include "pm/controls/buttons.h"
#include "pm/controls/label.h"
#include "pm/core/program.h"

namespace pm {
namespace {

// As "de"; "" follows the desktop.
constexpr base::TextSetting language_setting{"language"};
// The language whose missing font the player has been told of.
constexpr base::TextSetting told_of_font_setting{"told-of-font"};

std::string own_name_of(const std::string& language) {
    if (language == "en") return "English";
    const std::string file = base::shipped_file("locale/" + language + "/name.txt");
    return base::exists(file) ? base::one_line(base::read_file(file, base::mebibyte), 30) : language;
}

// "" comes first.
std::vector<std::string> languages_to_offer() {
    const std::string folder = base::shipped_file("locale");
    std::vector<std::string> languages;
    if (base::is_folder(folder)) languages = base::list_folder(folder);
    // One without a name is still being tried out, through the variable LANGUAGE.
    std::erase_if(languages, [](const std::string& language) { return own_name_of(language) == language; });
    languages.insert(languages.end(), {"", "en"});
    std::ranges::sort(languages);
    return languages;
}

}  // namespace

void use_chosen_language() {
    const std::string chosen = settings().get(language_setting);
    if (!chosen.empty()) base::use_language(chosen + ":" + base::language());
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): use_language() changes the original.
    const std::string wanted = base::language();
    if (wanted == "en" || can_draw(own_name_of(wanted))) return;
    base::use_language("en");
    if (settings().get(told_of_font_setting) == wanted) return;
    settings().set(told_of_font_setting, wanted);
    program().storage.tell_once(tr(
        "The game is in English, because no font on this computer can show your language ({language}). For "
        "Chinese, install the package fonts-noto-cjk and start the game again.",
        {{"language", wanted}}));
}

void add_language_choice(Column& page) {
    const std::vector<std::string> languages = languages_to_offer();
    std::vector<std::string> labels;
    for (const std::string& language : languages) {
        const std::string name =
            language.empty() ? tr_in("language", "Same as desktop") : own_name_of(language);
        labels.push_back(can_draw(name) ? name : tr("{language} (no font)", {{"language", language}}));
    }
    const Binding<int> chosen{
        [languages] {
            const auto found = std::ranges::find(languages, settings().get(language_setting));
            return found == languages.end() ? 0 : static_cast<int>(found - languages.begin());
        },
        [languages](int place) { settings().set(language_setting, base::nth(languages, place)); },
        {language_setting.key}};
    page.add<GroupBox>(tr("Language (after a restart)"))
        .add<RadioGroup>(labels, "setting-language"_topic, chosen)
        .columns(3);
}

}  // namespace pm
