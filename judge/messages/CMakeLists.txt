# Compiles the message catalogs. Only the judge's Python needs them, so GoogleTest does without.
if(NOT Python_EXECUTABLE)
    return()
endif()

file(GLOB catalogs CONFIGURE_DEPENDS */*.po)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/en.mo ${CMAKE_CURRENT_BINARY_DIR}/zh.mo)
add_custom_command(
    OUTPUT ${compiled}
    COMMAND ${Python_EXECUTABLE} -P ${CMAKE_CURRENT_SOURCE_DIR}/compile.py ${CMAKE_CURRENT_BINARY_DIR}
    DEPENDS compile.py ${catalogs}
    VERBATIM)
add_custom_target(messages ALL DEPENDS ${compiled})
install(FILES ${compiled} DESTINATION judge/messages)
