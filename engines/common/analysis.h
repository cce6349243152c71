// Analyses a finished match: who stood better before each step, the mistakes, and the move that decided it.
//
// It goes from the last step to the first, so that what is proven late in the match carries back to earlier moves.
#pragma once

#include "ratings.h"

// A match: its steps, and the position before each of them and after the last.
struct Match {
    int length;
    Step steps[MAX_STEPS];
    Position positions[MAX_STEPS + 1];

    const Position& end() const { return positions[length]; }
};

class Analysis {
  public:
    // Analyse the match. `on_step` is given the index of each step when it has been rated, or rated anew.
    template <class OnStep> void run(const Match& analysed, OnStep on_step) {
        match = &analysed;
        for (int index = match->length - 1; index >= 0; index--) {
            rate(index, Effort::QUICK);
            on_step(index);
        }
        // The better move may only seem to hold, so look deeper until the same step is blamed again.
        for (int round = 0; round < DEEP_SEARCHES; round++) {
            int index = decisive_index();
            if (index < 0 || efforts[index] == Effort::DEEP) break;
            rate(index, Effort::DEEP);
            on_step(index);
            while (--index >= 0 && carry_proof(index, 0) + carry_proof(index, 1) > 0) on_step(index);
        }
    }

    void write_step(Json& json, int index) const {
        json.open('{').key("step").number(index + 1).key("chance").thousandths(first_seats_chance(index));
        json.key("winner");
        if (int seat = proven_winner(index); seat >= 0) json.number(seat);
        else json.null();
        json.key("seats").open('[');
        for (const Choice& choice : choices[index]) {
            if (!choice.made) {
                json.null();
                continue;
            }
            json.open('{').key("mistake").text(mistake_of(choice.played, choice.best()));
            write_rating(json.key("played").open('{'), choice.played);
            write_rating(json.close('}').key("best").open('{'), choice.best());
            json.close('}').close('}');
        }
        json.close(']').close('}');
    }

    void write_decisive(Json& json) const {
        int index = decisive_index(), seat = loser();
        if (index < 0) {
            json.null();
            return;
        }
        json.open('{').key("step").number(index + 1).key("seat").number(seat);
        write_move(json.key("played"), choices[index][seat].played.move);
        write_move(json.key("better"), choices[index][seat].other.move);
        json.close('}');
    }

  private:
    static constexpr int DEEP_SEARCHES = 5;

    // One seat's move on one step, beside the best of its other moves.
    struct Choice {
        bool made;
        Rating played, other;

        const Rating& best() const { return is_better(other, played) ? other : played; }
    };

    const Match* match;
    Choice choices[MAX_STEPS][2];
    Effort efforts[MAX_STEPS];

    // Return the seat that lost, or a number below 0 after a draw.
    int loser() const { return 1 - outcome(match->end()); }

    // Rate a step's moves. A deep search is for the loser's move alone.
    void rate(int index, Effort effort) {
        const Position& position = match->positions[index];
        const Step step = match->steps[index];
        efforts[index] = effort;
        for (int seat = 0; seat < 2; seat++) {
            if (!acts(position, seat) || (effort == Effort::DEEP && seat != loser())) continue;
            Choice& choice = choices[index][seat];
            rate_choice(position, seat, step.moves[seat], effort, choice.played, choice.other);
            if (step.moves[seat] < 0) choice.played = {step.moves[seat], Proof::LOSS, 0, {1, {step}}};
            if (choice.other.move == NO_MOVE) choice.other = choice.played;
        }
        for (int seat = 0; seat < 2; seat++) {
            Choice& choice = choices[index][seat];
            // A resignation ends the match before the other player's move is played.
            bool resigned = step.moves[seat] == RESIGN;
            choice.made = resigned || (acts(position, seat) && step.moves[1 - seat] != RESIGN);
            if (resigned && !acts(position, seat)) {
                choice.played = {RESIGN, Proof::LOSS, 0, {1, {step}}};
                choice.other = waiting_for(choices[index][1 - seat].best());
            }
            carry_proof(index, seat);
        }
    }

    // Return what the opponent's move is worth to the seat that waits for it.
    static Rating waiting_for(const Rating& move) {
        Proof proof = move.proof == Proof::WIN ? Proof::LOSS : move.proof == Proof::LOSS ? Proof::WIN : move.proof;
        return {NO_MOVE, proof, CERTAIN - move.chance, move.line};
    }

    // Prove the move that was played from what is proven of the next step. Return whether that is new.
    bool carry_proof(int index, int seat) {
        Choice& choice = choices[index][seat];
        if (!choice.made || choice.played.proof != Proof::NONE || index + 1 == match->length) return false;
        const Rating* next = nullptr;
        Proof proof = Proof::LOSS;
        for (int mover = 0; mover < 2; mover++) {
            if (!acts(match->positions[index + 1], mover)) continue;
            const Rating& best = choices[index + 1][mover].best();
            if (best.proof == (mover == seat ? Proof::LOSS : Proof::WIN)) next = &best;
            // Where both move at once, the opponent had other answers than the one played, so no win follows.
            if (mover != seat && best.proof == Proof::LOSS && !acts(match->positions[index], mover)) {
                next = &best;
                proof = Proof::WIN;
            }
        }
        if (!next) return false;
        choice.played.proof = proof;
        choice.played.chance = proof == Proof::WIN ? CERTAIN : 0;
        choice.played.line = {next->line.length + 1, {match->steps[index]}};
        for (int ahead = 0; ahead < next->line.length; ahead++) {
            choice.played.line.steps[ahead + 1] = next->line.steps[ahead];
        }
        return true;
    }

    // Return the seat that wins from before this step whatever the other does, or -1.
    int proven_winner(int index) const {
        const Position& position = match->positions[index];
        for (int seat = 0; seat < 2; seat++) {
            if (!acts(position, seat)) continue;
            Proof proof = choices[index][seat].best().proof;
            if (proof == Proof::WIN) return seat;
            if (proof == Proof::LOSS && !acts(position, 1 - seat)) return 1 - seat;
        }
        return -1;
    }

    // Where both move at once, each seat's search fears the worst, so this is the mean of the two.
    int first_seats_chance(int index) const {
        if (int seat = proven_winner(index); seat >= 0) return seat ? 0 : CERTAIN;
        int sum = 0, count = 0;
        for (int seat = 0; seat < 2; seat++) {
            if (!acts(match->positions[index], seat)) continue;
            int chance = choices[index][seat].best().chance;
            sum += seat ? CERTAIN - chance : chance;
            count++;
        }
        int mean = sum / count;
        return mean < 1 ? 1 : mean >= CERTAIN ? CERTAIN - 1 : mean;
    }

    // What lies above an even chance counts a quarter, since a match is not lost by giving away a lead.
    static int weight(int chance) { return chance <= CERTAIN / 2 ? chance : CERTAIN / 2 + (chance - CERTAIN / 2) / 4; }

    // Return the step on which the loser gave away most of what they never got back, or -1 if there is none.
    int decisive_index() const {
        int seat = loser(), decisive = -1, largest = SLIGHT - 1, best_later = 0;
        if (seat < 0) return -1;
        for (int index = match->length - 1; index >= 0; index--) {
            const Choice& choice = choices[index][seat];
            if (!choice.made) continue;
            int kept = choice.played.chance > best_later ? choice.played.chance : best_later;
            int drop = weight(choice.best().chance) - weight(kept);
            if (drop > largest) {
                largest = drop;
                decisive = index;
            }
            if (choice.best().chance > best_later) best_later = choice.best().chance;
        }
        return decisive;
    }
};
