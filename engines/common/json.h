// Writes JSON into a fixed buffer, adding the commas. Its texts are the engine's own, and need no escaping.
#pragma once

class Json {
  public:
    Json(char* buffer, int capacity) : buffer(buffer), capacity(capacity) {}

    // Start an object with '{' or an array with '['.
    Json& open(char bracket) {
        separate();
        put(bracket);
        return *this;
    }

    Json& close(char bracket) {
        put(bracket);
        return *this;
    }

    Json& key(const char* name) {
        text(name);
        put(':');
        return *this;
    }

    // Write a string, or null for a null pointer.
    Json& text(const char* value) {
        if (!value) return null();
        separate();
        put('"');
        put(value);
        put('"');
        return *this;
    }

    Json& number(int value) {
        separate();
        if (value < 0) put('-');
        digits(value < 0 ? 0u - value : value);
        return *this;
    }

    // Write a value from 0 to 1000 as a fraction from 0 to 1.
    Json& thousandths(int value) {
        number(value / 1000);
        put('.');
        for (int unit = 100; unit; unit /= 10) put('0' + value / unit % 10);
        return *this;
    }

    Json& pair(int first, int second) { return open('[').number(first).number(second).close(']'); }
    Json& boolean(bool value) { return word(value ? "true" : "false"); }
    Json& null() { return word("null"); }

    const char* data() const { return buffer; }
    int size() const { return length; }
    void clear() { length = 0; }

  private:
    char* buffer;
    int capacity, length = 0;

    Json& word(const char* value) {
        separate();
        put(value);
        return *this;
    }

    void separate() {
        char last = length ? buffer[length - 1] : '[';
        if (last != '[' && last != '{' && last != ':') put(',');
    }

    void digits(unsigned value) {
        if (value >= 10) digits(value / 10);
        put('0' + value % 10);
    }

    void put(const char* value) {
        while (*value) put(*value++);
    }

    void put(char character) {
        if (length == capacity) __builtin_trap();
        buffer[length++] = character;
    }
};
