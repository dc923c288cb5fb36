#include "base/error.h"

#include <new>

#include "base/words.h"

namespace base {

Error error_on_line(std::int64_t line, const std::string& cause) {
    return Error{tr("line {line}: {cause}", {{"line", line}, {"cause", cause}})};
}

std::string present_error_text() {
    try {
        throw;
    } catch (const Error& error) {
        return error.what();
    } catch (const std::bad_alloc&) {
        return tr("there is not enough memory for that");
    } catch (const std::exception& fault) {
        return tr("that failed because of a bug in the program: {cause}", {{"cause", fault.what()}});
    } catch (...) {
        return tr("that failed because of a bug in the program");
    }
}

}  // namespace base
