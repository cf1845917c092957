// Calls a function-style submission on each input, and writes its results.
"use strict";

const fs = require("node:fs");
const { Tokens, Fault, int } = require("./codecs.cjs");
const { originals } = require("./nodes.cjs");
const { writeAll } = require("./report.cjs");

const RESULT_DESCRIPTOR = 3;
// A pipe takes a text of this length in one piece, which spares making a buffer for each input.
const WRITTEN_WHOLE = 128;

const IS_MEASURED = "TROMINO_MEASURE" in process.env;
// Of the calls of this input, if their growth is measured.
let nanoseconds = 0n;

const now = () => (IS_MEASURED ? process.hrtime.bigint() : 0n);

function stop(started) {
    if (IS_MEASURED) nanoseconds += now() - started;
}

function send(out, end) {
    const text = out.join(" ") + end;
    if (text.length < WRITTEN_WHOLE) {
        fs.writeSync(RESULT_DESCRIPTOR, text);
    } else {
        writeAll(RESULT_DESCRIPTOR, Buffer.from(text));
    }
    out.length = 0;
}

function finish(out) {
    send(out, "");
    process.exit(0);
}

function fail(code, fields) {
    const pairs = Object.entries(fields).map((pair) => pair.join("="));
    finish([`\x01${[code, ...pairs].join("\t")}\x01`]);
}

// A link has `bind` in place of `read`, since it needs the earlier arguments, or changes them.
function readArguments(method, tokens) {
    const named = new Map();
    for (const [name, codec] of method.parameters) {
        if (codec.bind) {
            codec.bind(name, tokens, named);
        } else {
            named.set(name, codec.read(tokens));
        }
    }
    return named;
}

// LeetCode wants a bare function, where other sites want a method of a class.
function holderOf(method, names, owner) {
    if (names[method.spelling]) {
        return { [method.spelling]: names[method.spelling] };
    }
    const type = names[owner] ?? names.Solution ?? Object;
    return Object.hasOwn(type, method.spelling) ? type : new type();
}

function call(holder, method, kind, tokens, out) {
    if (typeof holder[method.spelling] !== "function") {
        fail("missing_function", { method: method.spelling });
    }
    const named = readArguments(method, tokens);
    const before = method.watched.map((name) => method.returns.watch(name, named.get(name)));
    const started = now();
    const result = holder[method.spelling](...named.values());
    stop(started);
    try {
        if (method.returns) {
            method.returns.write(result, out, before);
            for (const list of before) list.requireUnchanged();
        } else if (kind === "in_place") {
            const [name, codec] = method.parameters[0];
            codec.write(named.get(name), out);
        } else {
            out.push("null");
        }
    } catch (error) {
        if (!(error instanceof Fault)) {
            throw error;
        }
        const forgot = method.returns && result === undefined && error.message === "wrong_type";
        const code = forgot ? "missing_return" : error.message;
        fail(code, { method: method.spelling, ...error.fields });
    }
}

function operate(type, [creation, ...methods], tokens, out) {
    if (!type) {
        fail("missing_class", { name: creation.name });
    }
    const byName = new Map(methods.map((method) => [method.name, method]));
    const calls = int.read(tokens);
    tokens.next();
    const named = readArguments(creation, tokens);
    const started = now();
    const instance = new type(...named.values());
    stop(started);
    out.push("null");
    for (let made = 1; made < calls; made++) {
        call(instance, byName.get(tokens.next()), "object", tokens, out);
    }
}

function serve(names, kind, owner, methods) {
    const tokens = new Tokens(fs.readFileSync(0, "utf8"));
    const out = [];
    while (!tokens.atEnd()) {
        originals.length = 0;
        if (kind === "object") {
            operate(names[owner], methods, tokens, out);
        } else {
            const method = methods[process.argv[2] === "decode" ? 1 : 0];
            call(holderOf(method, names, owner), method, kind, tokens, out);
        }
        send(out, IS_MEASURED ? `\x02${nanoseconds}\x02\n` : "\n");
        nanoseconds = 0n;
    }
    finish(out);
}

module.exports = { serve };
