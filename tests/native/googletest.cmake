# Provides GTest::gtest_main: from the system, else from Debian's source package, else from upstream.
find_package(GTest QUIET)
if(GTest_FOUND)
    return()
endif()

set(INSTALL_GTEST OFF)
set(BUILD_GMOCK OFF)
set(unpacked ${CMAKE_BINARY_DIR}/googletest-package)
find_program(APT_GET apt-get)
if(APT_GET AND NOT EXISTS ${unpacked}/usr/src/googletest)
    # Downloading and unpacking need no root, and work behind a package mirror.
    file(MAKE_DIRECTORY ${unpacked})
    execute_process(COMMAND sh -c "${APT_GET} download googletest && dpkg -x googletest_*.deb ."
                    WORKING_DIRECTORY ${unpacked} OUTPUT_QUIET ERROR_QUIET)
endif()

include(FetchContent)
if(EXISTS ${unpacked}/usr/src/googletest)
    set(FETCHCONTENT_SOURCE_DIR_GOOGLETEST ${unpacked}/usr/src/googletest)
endif()
FetchContent_Declare(googletest
    URL https://github.com/google/googletest/archive/refs/tags/v1.14.0.tar.gz
    URL_HASH SHA256=8ad598c73ad796e0d8280b082cebd82a630d73e73cd3c70057938a6501bba5d7)
# Its warnings are not ours, and optimising it would take longer than all the tests.
get_directory_property(our_options COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS -O0)
FetchContent_MakeAvailable(googletest)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${our_options}")
