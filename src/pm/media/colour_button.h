#pragma once

#include "pm/controls/buttons.h"

namespace pm {

// Shows the colour of a setting (0xRRGGBB), and opens the Color dialog to change it.
class ColourButton : public Button {
public:
    ColourButton(const base::NumberSetting& setting, desk::TopicId topic);

    void activate() override;
    Extent natural_size() const override { return {px(58), px(24)}; }

private:
    void refresh() override { track(shown_, settings().get(setting_)); }
    void paint() override;

    base::NumberSetting setting_;
    int shown_ = 0;
};

}  // namespace pm
