#include "pm/platform/postscript.h"

#include <FL/Fl_PostScript.H>
#include <langinfo.h>

#include <clocale>
#include <cstdint>
#include <cstdio>
#include <exception>
#include <utility>

#include "base/error.h"
#include "base/words.h"
#include "pm/platform/fltk.h"

namespace pm {
namespace {

bool uses_letter_paper() {
    const locale_t locale = ::newlocale(LC_PAPER_MASK, "", nullptr);
    if (locale == nullptr) return false;
    // glibc hands the width in millimetres over in the place of a pointer.
    const auto width = static_cast<std::uint32_t>(
        reinterpret_cast<std::uintptr_t>(::nl_langinfo_l(_NL_PAPER_WIDTH, locale)));
    ::freelocale(locale);
    return width == 216;
}

// Cairo prints through one, and FLTK goes on to crash if it got none.
void require_temporary_file() {
    std::FILE* trial = std::tmpfile();
    if (trial == nullptr) throw base::Error(tr("cannot print, because no file can be made in /tmp"));
    std::fclose(trial);
}

}  // namespace

std::string postscript_of(const std::function<void(Extent, const std::function<void()>&)>& draw) {
    if (uses_pango()) require_temporary_file();
    char* bytes = nullptr;
    std::size_t length = 0;
    // In memory, so that a full disk never leaves half a file.
    std::FILE* file = ::open_memstream(&bytes, &length);
    Fl_PostScript_File_Device device;
    const bool letter = uses_letter_paper();
    device.start_job(file, 0, letter ? Fl_Paged_Device::LETTER : Fl_Paged_Device::A4);
    // FLTK's own PostScript enlarges each font by 15% and then squeezes the text to its width on the screen.
    if (!uses_pango())
        std::fputs("/FS { 1.15 div round /fsize exch def fsize CF findfont exch scalefont setfont } def\n",
                   file);
    bool on_page = false;
    std::exception_ptr failure;
    try {
        draw(letter ? Extent{660, 880} : Extent{640, 945}, [&] {
            if (std::exchange(on_page, true)) device.end_page();
            device.start_page();
            device.scale(0.75F);
            device.origin(52, 48);
        });
    } catch (...) {
        failure = std::current_exception();  // Drawing must first go back to the screen.
    }
    if (on_page) device.end_page();
    device.end_job();
    std::fclose(file);
    std::string text(bytes, length);
    std::free(bytes);
    if (failure) std::rethrow_exception(failure);
    return text;
}

}  // namespace pm
