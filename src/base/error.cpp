#include "base/error.h"

#include <new>

namespace base {

std::string present_error_text() {
    try {
        throw;
    } catch (const Error& error) {
        return error.what();
    } catch (const std::bad_alloc&) {
        return "there is not enough memory for that";
    } catch (const std::exception& fault) {
        return std::string("that did not work, through a fault in the program: ") + fault.what();
    } catch (...) {
        return "that did not work, through a fault in the program";
    }
}

}  // namespace base
