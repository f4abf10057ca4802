//! Describes an operation's bodies by the media types that generators know: JSON, bytes and, in
//! answers, text.

use serde_json::{Value, json};

use super::schemas::{entries, entries_mut, list, remove};

const BYTES: &str = "application/octet-stream";

pub fn restate(operation: &mut Value) {
    if let Some(request) = operation.get_mut("requestBody") {
        restate_request(request);
    }
    for (_, answer) in entries_mut(operation, "responses") {
        restate_answer(answer);
    }
}

fn restate_request(request: &mut Value) {
    // An optional body is left out, not null.
    if let Some(schema) = request.pointer_mut("/content/application~1json/schema")
        && let [body, null] = list(schema, "oneOf")
        && null["type"] == "null"
    {
        *schema = body.clone();
    }
    // The server tells what a body is from its bytes, so this label is as good as any.
    let labels: Vec<_> = entries(&request["content"]).map(|(label, _)| label.clone()).collect();
    for label in labels.iter().filter(|it| !is_json(it)) {
        let mut file = remove(&mut request["content"], label).expect("it was just listed");
        file["schema"] = bytes();
        request["content"][BYTES] = file;
    }
}

/// A file keeps its own media type, and is also offered as bytes if nothing else can be read.
fn restate_answer(answer: &mut Value) {
    let is_readable = |label: &str| is_json(label) || label.starts_with("text/");
    let mut files = 0;
    for (_, file) in entries_mut(answer, "content").filter(|(label, _)| !is_readable(label)) {
        file["schema"] = bytes();
        files += 1;
    }
    if files > 0 && files == entries(&answer["content"]).count() {
        answer["content"][BYTES] = json!({"schema": bytes()});
    }
}

fn is_json(label: &str) -> bool {
    label == "application/json" || label.ends_with("+json")
}

fn bytes() -> Value {
    json!({"type": "string", "format": "binary"})
}
