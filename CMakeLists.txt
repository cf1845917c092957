cmake_minimum_required(VERSION 3.20)
project(tromino_judge LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

option(BUILD_TESTING "Build the GoogleTest programs" ON)
# Off for users, whose newer compilers bring new warnings. CI turns it on.
option(TROMINO_WERROR "Treat warnings as errors" OFF)
add_compile_options(-Wall -Wextra $<$<BOOL:${TROMINO_WERROR}>:-Werror>)

add_subdirectory(judge/messages)
add_subdirectory(judge/native)
add_subdirectory(judge/web/editor)

if(SKBUILD)
    install(DIRECTORY problems solutions testdata primers sets DESTINATION judge/_bank
            PATTERN secret EXCLUDE PATTERN __pycache__ EXCLUDE)
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests/native)
endif()
