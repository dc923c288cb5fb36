#include "pm/app/look_controls.h"

#include "base/words.h"
#include "pm/app/application.h"
#include "pm/app/language_choice.h"
#include "pm/controls/buttons.h"

namespace pm {

void add_look_controls(Column& page) {
    std::vector<std::string> labels(desk::schemes.size());
    std::ranges::transform(desk::schemes, labels.begin(),
                           [](const desk::Scheme& each) { return tr(each.name); });
    // Translators: The colors and font of the windows.
    page.add<GroupBox>(tr("Scheme"))
        .add<RadioGroup>(labels, "setting-scheme"_topic, bind_setting(scheme_setting))
        .columns(2);
    // Translators: How many times everything is enlarged.
    page.add<GroupBox>(tr("Scale"))
        .add<RadioGroup>(std::vector<std::string>{tr_in("scale", "~Automatic"), "~1", "~2", "~3", "~4"},
                         "setting-scale"_topic, bind_setting(scale_setting))
        .columns(5)
        .allow_if(scale_fits);
    page.add<CheckBox>(tr("Use the desktop's window ~frame"), "setting-frame"_topic,
                       bind_setting(desktop_frame_setting));
    add_language_choice(page);
}

}  // namespace pm
