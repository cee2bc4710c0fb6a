//! Keeps a user's text from passing for markup. Released exports hold these very bytes.

/// Text as the content of an HTML or XML element. Quotes stay, so it is not for an attribute.
pub fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The same JSON without a `<`, which occurs only in strings, so that it can stand in a `<script>`.
pub fn escape_script_json(json: &str) -> String {
    json.replace('<', "\\u003c")
}
