#pragma once

#include "support/decimals.hpp"
#include "support/json.hpp"
#include "support/printing.hpp"

namespace example {

/// Whatever is found goes to the terminal, to the HTML page and, as figures, into the JSON.
struct write_up {
    bool json = false;
    cairn::html_page page{"Recommending an optimizer from landmarks"};
    example::json figures{};

    void heading(const std::string& text) {
        page.heading(text);
        if (!json) std::cout << '\n' << text << '\n';
    }

    void paragraph(const std::string& text) {
        page.paragraph(text);
        if (!json) std::cout << text << '\n' << std::flush;
    }

    void table(const cairn::text_table& rows) {
        page.table(rows);
        if (!json) print(rows);
    }
};

using example::fixed;

/// Our value, with the paper's in brackets.
inline std::string beside(double ours, double theirs, int decimals = 1) {
    return fixed(ours, decimals) + " (" + fixed(theirs, decimals) + ')';
}

} // namespace example
