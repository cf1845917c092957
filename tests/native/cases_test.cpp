#include <gtest/gtest.h>
#include <tromino/cases.hpp>

#include <iomanip>

namespace {

using tromino::bilingual;
using tromino::Cases;
// In English and in Chinese.
using Reason = std::pair<std::string, std::string>;

template <class... Parts>
Reason reason_of(const Parts&... parts) {
    try {
        tromino::require(false, parts...);
    } catch (const tromino::Rejection& rejection) {
        return {rejection.what(), rejection.chinese};
    }
    return {};
}

Cases with_bounds() {
    return Cases(R"text(8
        "low\u0020n" -5
        "high\u0020n" 10000000000
        "high\u0020len(s)" 30
        "chars\u0020s" "\u0000\u0020ab")text");
}

TEST(Reasons, PutValuesInTheOrderOfEachLanguage) {
    EXPECT_EQ(reason_of(bilingual("{0} is not in {1}", "{1} 中没有 {0}", 7, "nums")),
              Reason("7 is not in nums", "nums 中没有 7"));
}

TEST(Reasons, MayRepeatOrLeaveOutAValue) {
    EXPECT_EQ(reason_of(bilingual("{0} {1}", "{0} x {0}", 3, "squares")),
              Reason("3 squares", "3 x 3"));
}

TEST(Reasons, Nest) {
    EXPECT_EQ(reason_of(bilingual("the same {0}", "同一{0}", bilingual("row", "行"))),
              Reason("the same row", "同一行"));
}

TEST(Reasons, KeepOtherBracesAndDoNotExpandAValue) {
    EXPECT_EQ(reason_of(bilingual("{} {0} {", "{x} {0}", std::string("{0}"))),
              Reason("{} {0} {", "{x} {0}"));
}

TEST(Reasons, ShowPlainPartsInBothLanguages) {
    EXPECT_EQ(reason_of(std::setprecision(2), bilingual("got ", "得到 "), 3.14159, '!'),
              Reason("got 3.1!", "得到 3.1!"));
}

TEST(Reasons, AreNotWordedWhenTheConditionHolds) {
    EXPECT_NO_THROW(tromino::require(true, bilingual("{1}", "{1}", 0)));
    EXPECT_THROW(tromino::require(false, bilingual("{1}", "{1}", 0)), std::out_of_range);
}

TEST(Lookups, GiveEndsAndAlphabets) {
    const Cases cases = with_bounds();
    EXPECT_EQ(cases.low("n"), -5);
    EXPECT_EQ(cases.high("len(s)"), 30);
    EXPECT_EQ(cases.high<long long>("n"), 10'000'000'000);
    EXPECT_EQ(cases.chars("s"), std::string("\0 ab", 4));
}

TEST(Lookups, RefuseAnEndThatDoesNotFitTheType) {
    EXPECT_ANY_THROW(std::ignore = with_bounds().high("n"));
}

TEST(Lookups, ListTheKnownNamesForAnUnknownOne) {
    try {
        std::ignore = with_bounds().low("len(s)");
        FAIL();
    } catch (const std::invalid_argument& error) {
        EXPECT_STREQ(error.what(),
                     "the bounds have no constant \"low len(s)\". They have: "
                     "chars s, high len(s), high n, low n");
    }
}

}  // namespace
