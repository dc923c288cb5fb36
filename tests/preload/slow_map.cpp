// For LD_PRELOAD. It acts out a busy machine, where the manager meets a window before the program goes on.
#include <X11/Xlib.h>
#include <dlfcn.h>
#include <unistd.h>

extern "C" int XMapWindow(Display* display, Window window) {
    const int result =
        reinterpret_cast<decltype(&XMapWindow)>(::dlsym(RTLD_NEXT, "XMapWindow"))(display, window);
    XSync(display, False);
    ::usleep(100'000);
    return result;
}
