include(googletest.cmake)
include(GoogleTest)

add_executable(judge_tests cases_test.cpp compare_test.cpp random_test.cpp runner_test.cpp)
target_include_directories(judge_tests PRIVATE ${PROJECT_SOURCE_DIR}/judge/native/runner)

# The tests of all references form one program. They compile in batches, each in its own namespace,
# since the headers cost far more than a test does. So a test may include only the headers below.
file(GLOB reference_tests CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/solutions/*/*_test.cpp)
add_executable(solution_tests ${reference_tests})
set_target_properties(solution_tests PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 30 UNITY_BUILD_UNIQUE_ID TEST_FILE
    UNITY_BUILD_CODE_BEFORE_INCLUDE "namespace TEST_FILE {" UNITY_BUILD_CODE_AFTER_INCLUDE "}")
target_compile_options(solution_tests PRIVATE "SHELL:-include gtest/gtest.h"
    "SHELL:-include tromino/leetcode.hpp" "SHELL:-include tromino/random.hpp"
    "SHELL:-include nodes.hpp")
target_include_directories(solution_tests PRIVATE .)
target_compile_definitions(solution_tests PRIVATE _GLIBCXX_ASSERTIONS)

include(CheckLinkerFlag)
set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
check_linker_flag(CXX "${sanitizers}" TROMINO_HAS_SANITIZERS)
if(TROMINO_HAS_SANITIZERS)
    target_compile_options(judge_tests PRIVATE ${sanitizers})
    target_link_options(judge_tests PRIVATE ${sanitizers})
else()
    message(WARNING "The sanitizers' libraries are missing, so the fuzz tests run without them.")
endif()

foreach(program judge_tests solution_tests)
    target_compile_options(${program} PRIVATE -O0 -UNDEBUG)
    target_link_libraries(${program} PRIVATE tromino_headers GTest::gtest_main)
    gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
endforeach()
add_custom_target(native_tests DEPENDS judge_tests solution_tests)
