#include "pm/app/look_controls.h"

#include "pm/app/application.h"
#include "pm/controls/buttons.h"

namespace pm {

void add_look_controls(Column& page) {
    std::vector<std::string> labels(desk::schemes.size());
    std::ranges::transform(desk::schemes, labels.begin(), &desk::Scheme::name);
    page.add<GroupBox>("Scheme")
        .add<RadioGroup>(labels, "setting-scheme"_topic, bind_setting(scheme_setting))
        .columns(3);
    page.add<GroupBox>("Scale")
        .add<RadioGroup>(std::vector<std::string>{"~Automatic", "~1", "~2", "~3", "~4"},
                         "setting-scale"_topic, bind_setting(scale_setting))
        .columns(5)
        .allow_if(scale_fits);
    page.add<CheckBox>("Use the desktop's own ~frame", "setting-frame"_topic,
                       bind_setting(desktop_frame_setting));
}

}  // namespace pm
