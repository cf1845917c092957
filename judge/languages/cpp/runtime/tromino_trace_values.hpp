// Spells any value as JSON, and tells which values are equal. Types are known by their members,
// since a container's header would bring in names that the user's code may have taken.
#pragma once

#include <type_traits>
#include <utility>

// NOLINTBEGIN(readability-redundant-typename): clang needs them before version 16.
namespace tromino_trace {

using Word = unsigned long long;
constexpr Word most_compared = 1000;
constexpr int most_nesting = 6;
constexpr int most_nodes = 1024;

void put(const char* text);
// Ends a list or an object, in place of its last comma.
void close(char bracket);
void put_string(const char* text, Word size);
void put_integer(Word magnitude, bool is_negative);
void put_real(double value);
// Takes the type's name from the signature of a function template.
void put_description(const char* signature, const int* label);
void begin_value();
bool has_room();
void end_value();
// A pointer may dangle, or never have been set.
bool is_readable(const void* address, Word size);
Word mixed(Word key, Word more);
Word fingerprint_of_bytes(const void* address, Word size);

template <class T>
concept Container = requires(const T& x) {
    typename T::value_type;
    x.begin() != x.end();
    x.size();
};
template <class T>
concept Text = Container<T> && std::is_same_v<typename T::traits_type::char_type, char>;
template <class T>
concept Adaptor = requires(T& x) {
    typename T::container_type;
    x.pop();
};
template <class T>
concept Tuple = !Container<T> && requires { std::tuple_size<T>::value; };
template <class T>
concept Optional = requires(const T& x) { x.value_or(*x); };
template <class T>
concept SmartPointer = requires(const T& x) { static_cast<typename T::element_type*>(x.get()); };
template <class T>
concept Node = std::is_pointer_v<T> && std::is_arithmetic_v<decltype(std::declval<T>()->val)>;
template <class T>
concept TreeNode = Node<T> && requires(T x) { x = x->left, x = x->right; };
template <class T>
concept ListNode = Node<T> && requires(T x) { x = x->next; };
template <class T>
concept Sequence = Container<T> || Adaptor<T> || Tuple<T> || std::is_bounded_array_v<T>;

// Until `visit` returns false.
template <Sequence T, class Visit>
void for_items(const T& value, Visit visit) {
    if constexpr (Adaptor<T>) {
        struct Opened : T {
            using T::c;
        };
        tromino_trace::for_items(value.*&Opened::c, visit);
    } else if constexpr (Tuple<T>) {
        [&]<auto... place>(std::index_sequence<place...>) {
            static_cast<void>((visit(get<place>(value)) && ...));
        }(std::make_index_sequence<std::tuple_size<T>::value>());
    } else if constexpr (Container<T>) {
        for (auto at = value.begin(); at != value.end(); ++at) {
            if (!visit(static_cast<const typename T::value_type&>(*at))) {
                return;
            }
        }
    } else {
        for (Word place = 0; place < std::extent_v<T> && visit(value[place]); ++place) {
        }
    }
}

template <class T>
Word fingerprint(const T& value) {
    if constexpr (Text<T>) {
        return fingerprint_of_bytes(value.data(), value.size());
    } else if constexpr (Sequence<T>) {
        Word key = 0;
        Word count = 0;
        tromino_trace::for_items(value, [&](const auto& item) {
            const Word own = tromino_trace::fingerprint(item);
            // Equal hash tables may differ in their order.
            key = requires { typename T::hasher; } ? key + mixed(1, own) : mixed(key, own);
            return ++count < most_compared;
        });
        if constexpr (Container<T>) {
            count = value.size();
        }
        return mixed(key, count);
    } else if constexpr (Optional<T>) {
        return value ? mixed(1, tromino_trace::fingerprint(*value)) : 0;
    } else if constexpr (std::is_same_v<T, long double>) {
        return fingerprint(static_cast<double>(value));
    } else if constexpr (std::is_empty_v<T> || !requires { sizeof(T); }) {
        return 0;
    } else {
        return fingerprint_of_bytes(__builtin_addressof(value), sizeof(T));
    }
}

template <class T>
void describe(const int* label = nullptr) {
    put_description(__PRETTY_FUNCTION__, label);
}

template <class T>
void spell(const T& value, int nesting);

// In level order. A cycle ends when there is no more room.
template <class T>
void spell_nodes(T first) {
    T waiting[most_nodes + 2] = {first};
    int gaps = 0;
    put("[");
    for (int next = 0, end = 1; next < end && end <= most_nodes && has_room(); ++next) {
        const T node = waiting[next];
        if (node == nullptr) {
            ++gaps;
            continue;
        }
        for (; gaps > 0; --gaps) {
            put("null,");
        }
        if (!is_readable(node, sizeof(*node))) {
            put("\"‹?›\",");
            continue;
        }
        tromino_trace::spell(node->val, 0);
        put(",");
        if constexpr (TreeNode<T>) {
            waiting[end++] = node->left;
            waiting[end++] = node->right;
        } else {
            waiting[end++] = node->next;
        }
    }
    close(']');
}

template <class T>
void spell_pointer(T pointer) {
    using Target = std::remove_cv_t<std::remove_pointer_t<T>>;
    if (pointer == nullptr) {
        put("null");
    } else if constexpr (std::is_same_v<Target, char>) {
        Word size = 0;
        while (size < 2 * most_compared && is_readable(pointer + size, 1) && pointer[size] != 0) {
            ++size;
        }
        put_string(pointer, size);
    } else if constexpr (Node<T> && requires { pointer->neighbors; }) {
        const bool is_there = is_readable(pointer, sizeof(Target));
        const int label = is_there ? pointer->val : 0;
        describe<Target>(is_there ? &label : nullptr);
    } else if constexpr (TreeNode<T> || ListNode<T>) {
        tromino_trace::spell_nodes(pointer);
    } else {
        describe<T>();
    }
}

template <class T>
void spell(const T& value, int nesting) {
    if constexpr (std::is_same_v<T, bool>) {
        put(value ? "true" : "false");
    } else if constexpr (std::is_same_v<T, char>) {
        put_string(&value, 1);
    } else if constexpr (std::is_enum_v<T>) {
        spell(static_cast<long long>(value), nesting);
    } else if constexpr (std::is_integral_v<T> &&
                         requires { requires sizeof(T) <= sizeof(Word); }) {
        put_integer(value < 0 ? -static_cast<Word>(value) : value, value < 0);
    } else if constexpr (std::is_arithmetic_v<T>) {
        put_real(static_cast<double>(value));
    } else if constexpr (std::is_null_pointer_v<T>) {
        put("null");
    } else if constexpr (Text<T>) {
        put_string(value.data(), value.size());
    } else if constexpr (std::is_pointer_v<T>) {
        tromino_trace::spell_pointer(value);
    } else if constexpr (SmartPointer<T>) {
        tromino_trace::spell_pointer(value.get());
    } else if constexpr (Optional<T>) {
        value ? tromino_trace::spell(*value, nesting) : put("null");
    } else if constexpr (Sequence<T>) {
        if (nesting == most_nesting) {
            put("\"‹…›\"");
            return;
        }
        put("[");
        tromino_trace::for_items(value, [&](const auto& item) {
            tromino_trace::spell(item, nesting + 1);
            put(",");
            return has_room();
        });
        close(']');
    } else {
        describe<T>();
    }
}

template <class T>
void spell_whole(const T& value) {
    begin_value();
    tromino_trace::spell(value, 0);
    end_value();
}

}  // namespace tromino_trace
// NOLINTEND(readability-redundant-typename)
