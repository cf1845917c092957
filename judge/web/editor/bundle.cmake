# A script, so that a failure is a warning and does not stop the build.
execute_process(
    COMMAND ${NPM} ci --ignore-scripts --no-audit --no-fund --prefer-offline --fetch-retries=0
    OUTPUT_QUIET ERROR_VARIABLE said RESULT_VARIABLE failed TIMEOUT 180)
if(NOT failed)
    execute_process(COMMAND node bundle.js ERROR_VARIABLE said RESULT_VARIABLE failed)
endif()
if(failed)
    message(WARNING "The editor was not built, so `judge serve` will have a plain text area.\n${said}")
endif()
