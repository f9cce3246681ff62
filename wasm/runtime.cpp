// The C++ runtime prints a last message before it aborts. Nobody could read it, and printf is a large download.

#include <__verbose_abort>

// NOLINTBEGIN(readability-identifier-naming): the runtime fixes these names.
extern "C" [[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
// NOLINTEND(readability-identifier-naming)
