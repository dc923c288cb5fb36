#include "chess/records/saved_game.h"

#include <climits>

#include "base/text.h"
#include "chess/formats/pgn.h"

namespace chess {
namespace {

// The endings that neither the board nor the PGN result tells apart.
constexpr std::pair<Cause, const char*> declared_causes[] = {
    {Cause::resignation, "resignation"}, {Cause::agreement, "agreement"}, {Cause::time, "time"}};

constexpr Milliseconds longest_clock = 1'000'000'000;

std::optional<Side> read_computer(const base::XmlElement& element) {
    const std::string name = base::lower(base::required_attribute(element, "computer"));
    if (name == "none") return std::nullopt;
    if (name != "white" && name != "black")
        throw base::error_at(element, base::quoted(name) + " is not a side");
    return name == "white" ? white : black;
}

GameSource read_source(const base::XmlElement& element) {
    const auto fingerprint =
        base::parse_number<std::uint64_t>(base::required_attribute(element, "fingerprint"));
    if (!fingerprint) throw base::error_at(element, "the fingerprint is not a number");
    return {base::required_attribute(element, "path"),
            static_cast<int>(base::number_attribute(element, "game", 1, INT_MAX)) - 1, *fingerprint};
}

}  // namespace

void write_session(tinyxml2::XMLPrinter& inside_root, const Session& session, Milliseconds now) {
    tinyxml2::XMLPrinter& xml = inside_root;
    xml.OpenElement("play");
    xml.PushAttribute("computer",
                      session.computer ? base::lower(name_of(*session.computer)).c_str() : "none");
    xml.PushAttribute("shown", session.game.shown());
    xml.PushAttribute("unsaved", session.unsaved ? "yes" : "no");
    for (const auto& [cause, name] : declared_causes) {
        if (session.game.declared_outcome().cause == cause) xml.PushAttribute("ending", name);
    }
    xml.CloseElement();
    if (session.clocks) {
        xml.OpenElement("clocks");
        xml.PushAttribute("white", session.clocks->left(white, now));
        xml.PushAttribute("black", session.clocks->left(black, now));
        xml.PushAttribute("increment", session.clocks->increment());
        xml.CloseElement();
    }
    if (session.source) {
        xml.OpenElement("source");
        xml.PushAttribute("path", session.source->path.c_str());
        xml.PushAttribute("game", session.source->index + 1);
        xml.PushAttribute("fingerprint", session.source->fingerprint);
        xml.CloseElement();
    }
    xml.OpenElement("pgn");
    xml.PushText(pgn_text(session.game).c_str());
    xml.CloseElement();
}

Session read_session(const base::XmlElement& root) {
    Session session;
    session.game = parse_pgn(base::text_of(base::required_child(root, "pgn")));
    const base::XmlElement& play = base::required_child(root, "play");
    for (const auto& [cause, name] : declared_causes) {
        if (base::lower(base::attribute(play, "ending")) == name && session.game.declared_outcome().over())
            session.game.end({session.game.declared_outcome().result, cause});
    }
    session.game.show(static_cast<int>(base::number_attribute(play, "shown", 0, session.game.length())));
    session.computer = read_computer(play);
    session.unsaved = base::flag_attribute(play, "unsaved");
    for (const base::XmlElement* clocks : base::children_of(root, "clocks")) {
        const auto time = [&](const char* name) {
            return base::number_attribute(*clocks, name, 0, longest_clock);
        };
        session.clocks.emplace(time("white"), time("black"), time("increment"));
    }
    for (const base::XmlElement* source : base::children_of(root, "source"))
        session.source = read_source(*source);
    return session;
}

}  // namespace chess
