// Reads the 32-bit words of a request.
#pragma once

class Input {
  public:
    Input(const int* words, int count) : next(words), end(words + count) {}

    // Return the next word. If there is none, or it is out of range, return `lowest` and mark the input as invalid.
    int read(int lowest, int highest) {
        if (next < end && *next >= lowest && *next <= highest) return *next++;
        failed = true;
        return lowest;
    }

    bool valid() const { return !failed; }
    bool finished() const { return next == end; }

  private:
    const int *next, *end;
    bool failed = false;
};
