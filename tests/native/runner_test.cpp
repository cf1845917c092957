// The runner's pure parts. tests/sandbox runs the whole program.
#include "excerpt.hpp"
#include "message.hpp"

#include <gtest/gtest.h>

#include <memory>

namespace {

using namespace std::string_literals;

std::optional<runner::Message> parsed(std::string text) {
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(
        fmemopen(text.data(), text.size(), "r"));
    return runner::Message::read(stream.get());
}

TEST(Message, KeepsRepeatedFieldsInOrder) {
    const runner::Message message = parsed("a=x=1\0n=42\0a=\0\0"s).value_or(runner::Message());
    EXPECT_EQ(message.all("a"), (std::vector{"x=1"s, ""s}));
    EXPECT_EQ(message.number("n"), 42);
    EXPECT_THROW(static_cast<void>(message.text("absent")), std::invalid_argument);
}

TEST(Message, IsNothingIfItIsCutShort) { EXPECT_FALSE(parsed("a=1\0"s).has_value()); }

TEST(Excerpt, KeepsBothEndsOfALongStream) {
    runner::Excerpt excerpt(3);
    excerpt.append("ab");
    excerpt.append("cdef");
    EXPECT_EQ(excerpt.text(), "abcdef");
    excerpt.append("ghij");
    EXPECT_EQ(excerpt.text(), "abc\n[4 bytes left out]\nhij");
    EXPECT_EQ(excerpt.total(), 10U);
}

}  // namespace
