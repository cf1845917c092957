# Builds what needs npm: the page's editor, and the lodash that JavaScript submissions may use.
# Without npm or its packages, the page has a plain text area.
find_program(NPM npm)
if(NOT NPM)
    message(WARNING "npm is missing, so `judge serve` will have a plain text area for an editor, "
                    "and submissions will have no lodash.")
    return()
endif()

set(sources package.json package-lock.json bundle.js editor.js brackets.js completion.js)
list(TRANSFORM sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
add_custom_command(
    OUTPUT editor.bundle.js
    COMMAND ${CMAKE_COMMAND} -E copy ${sources} .
    COMMAND ${CMAKE_COMMAND} -DNPM=${NPM} -P ${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake
    DEPENDS ${sources}
    VERBATIM)
add_custom_target(editor ALL DEPENDS editor.bundle.js)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/editor.bundle.js DESTINATION judge/web/static OPTIONAL)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/node_modules/lodash/lodash.min.js RENAME index.cjs
        DESTINATION judge/languages/javascript/runtime/lodash OPTIONAL)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/node_modules/lodash/LICENSE
        DESTINATION judge/languages/javascript/runtime/lodash OPTIONAL)
