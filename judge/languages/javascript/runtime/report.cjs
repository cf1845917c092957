// Words a crash or a syntax error with the user's own lines, and no others.
"use strict";

const fs = require("node:fs");

const FRAMES_SHOWN = 8;

function writeAll(descriptor, bytes) {
    for (let written = 0; written < bytes.length;) {
        written += fs.writeSync(descriptor, bytes, written);
    }
}

function fail(text) {
    writeAll(2, Buffer.from(`${text}\n`));
    process.exit(1);
}

class Reporter {
    #map;

    constructor(folder, fileName) {
        this.folder = folder;
        this.fileName = fileName;
    }

    // From a place in submission.js to its line in the file that the user wrote.
    #usersLine(line, column) {
        if (this.fileName === "submission.js") {
            return line;
        }
        this.#map ??= new (require("node:module").SourceMap)(
            JSON.parse(fs.readFileSync(`${this.folder}/submission.js.map`, "utf8")),
        );
        return (this.#map.findEntry(line - 1, column - 1).originalLine ?? 0) + 1;
    }

    #frame(site) {
        const line = this.#usersLine(site.getLineNumber(), site.getColumnNumber());
        return `    at ${site.getFunctionName() ?? "<anonymous>"} (${this.fileName}:${line})`;
    }

    watch() {
        // Room for the user's frames beneath those of a library.
        Error.stackTraceLimit = 32;
        Error.prepareStackTrace = (error, sites) => {
            const own = sites.filter((site) => site.getFileName() === this.fileName);
            const frames = own.slice(0, FRAMES_SHOWN).map((site) => this.#frame(site));
            return [Error.prototype.toString.call(error), ...frames].join("\n");
        };
        process.on("uncaughtException", (error) => this.crash(error));
    }

    crash(error) {
        if (!(error instanceof Error)) {
            const thrown = require("node:util").inspect(error, { breakLength: Infinity });
            fail(`\n${this.fileName}: throw ${thrown}`);
        }
        const line = /^ {4}at .*\(submission\.\w+(:\d+)\)$/m.exec(error.stack)?.[1] ?? "";
        const cause = String(error).split("\n")[0];
        fail(`\n${error.stack}\n${this.fileName}${line}: ${cause}`);
    }

    // Node's `excerpt` opens with three lines: the place, the code, and a caret under the fault.
    syntaxError(error, excerpt) {
        const [, line, caret] = /^.*:(\d+)\n.*\n(.*)/.exec(excerpt) ?? [];
        if (!line) {
            fail(`${this.fileName}: ${error}`);
        }
        const lines = fs.readFileSync(`${this.folder}/${this.fileName}`, "utf8").split("\n");
        const column = Math.max(caret.indexOf("^"), 0) + 1;
        const own = Math.min(this.#usersLine(Number(line), column), Math.max(lines.length - 1, 1));
        const marked = this.fileName === "submission.js" ? `\n    ${caret}` : "";
        fail(`${this.fileName}:${own}: ${error}\n    ${lines[own - 1]}${marked}`);
    }
}

module.exports = { Reporter, writeAll };
