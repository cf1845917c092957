// What judge/tracing/cpp.py puts into each function of the user's code.
#pragma once

#include "tromino_trace_values.hpp"

namespace tromino_trace {

// Of the call that this thread is making, or 0.
extern thread_local int calling_line;

struct Function {
    int number;
    const char* name;
    int line;
    int last_line;
    // Whether the input asks for it. Nothing is recorded outside such a call.
    bool is_entry;
};

enum class Detail { none, counted, full };

bool is_recording(const Function& function);
Detail begin_call(const Function& function, Word key);
void begin_result(int line);
void end_event();
void end_call(Detail detail, bool has_returned);
int exceptions();

// Lives as long as the expression that holds a call.
class At {
public:
    constexpr explicit At(int line) {
        if (!std::is_constant_evaluated()) {
            before_ = std::exchange(calling_line, line);
        }
    }
    constexpr ~At() {
        if (!std::is_constant_evaluated()) {
            calling_line = before_;
        }
    }

private:
    int before_ = 0;
};

template <class T>
struct Variable {
    const char* name;
    const T& value;
    bool is_argument;
};

template <class T>
constexpr Variable<T> variable(const char* name, const T& value, bool is_argument) {
    return {name, value, is_argument};
}

class Frame {
public:
    template <class... T>
    constexpr explicit Frame(const Function& function, const Variable<T>&... variables)
        : last_line_(function.last_line) {
        if (!std::is_constant_evaluated() && is_recording(function)) {
            enter(function, variables...);
        }
    }

    constexpr ~Frame() {
        if (detail_ != Detail::none) {
            if (!has_result_ && exceptions() == exceptions_) {
                keep(last_line_, nullptr);
            }
            end_call(detail_, exceptions() == exceptions_);
            calling_line = called_at_;
        }
    }

    // `return x;` becomes `return frame.give<R>(line, x);`, which converts x just as that did.
    template <class R>
    constexpr R give(int line, std::conditional_t<std::is_copy_constructible_v<R>, R, R&&> value) {
        keep(line, value);
        return static_cast<R&&>(value);
    }

    // A return moves a local variable that cannot be copied.
    template <class R, class T>
        requires(std::is_same_v<R, T> && !std::is_copy_constructible_v<T>)
    constexpr R give(int line, T& value) {
        keep(line, value);
        return std::move(value);
    }

    // Where the type is deduced, it becomes `return (frame.leave(line), x);`, since x may be void.
    struct Leaving {
        Frame& frame;

        template <class T>
        constexpr T&& operator,(T&& value) const {
            frame.keep(frame.last_line_, value);
            return std::forward<T>(value);
        }
    };

    constexpr Leaving leave(int line) {
        last_line_ = line;
        return {*this};
    }

private:
    template <class... T>
    void enter(const Function& function, const Variable<T>&... variables) {
        Word key = function.number;
        ((key = variables.is_argument ? mixed(key, fingerprint(variables.value)) : key), ...);
        detail_ = begin_call(function, key);
        if (detail_ == Detail::full) {
            for (int arguments = 1; arguments >= 0; --arguments) {
                put(",{");
                ((variables.is_argument == arguments ? write(variables) : void()), ...);
                close('}');
            }
            put("]");
        }
        end_event();
        called_at_ = std::exchange(calling_line, 0);
        exceptions_ = exceptions();
    }

    template <class T>
    static void write(const Variable<T>& variable) {
        put("\"");
        put(variable.name);
        put("\":");
        spell_whole(variable.value);
        put(",");
    }

    template <class T>
    constexpr void keep(int line, const T& value) {
        if (detail_ == Detail::full) {
            has_result_ = true;
            begin_result(line);
            spell_whole(value);
            end_event();
        }
    }

    int last_line_;
    int called_at_ = 0;
    int exceptions_ = 0;
    Detail detail_ = Detail::none;
    bool has_result_ = false;
};

}  // namespace tromino_trace
