// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/present/frame_decks.h"

#include "model/project/history_wording.h"

namespace beliefnet {

FrameDeck::FrameDeck(Workbench& bench) : m_bench(bench)
{
    connect(&bench.focus(), &Focus::changed, this, &FrameDeck::refresh);
    connect(&bench.routes(), &RouteFocus::changed, this, &FrameDeck::refresh);
    QMetaObject::invokeMethod(this, &FrameDeck::refresh, Qt::QueuedConnection);
}

/// While a frame loads, the slide before stays up whole.
void FrameDeck::refresh()
{
    if (isCurrent() || m_bench.project().dataset().frameCount() == 0)
        setSlide(makeSlide());
}

Slide FrameDeck::makeSlide() const
{
    const Focus& focus = m_bench.focus();
    const Dataset& dataset = m_bench.project().dataset();
    Slide slide{.problem = focus.problem()};
    if (dataset.frameCount() == 0)
        return slide;
    const QString& name = dataset.frame(focus.index()).name;
    slide.title = shortFrameName(name);
    slide.subtitle = tagsPhrase(m_bench.contents().tags.value(name));
    slide.position =
        positionPhrase(static_cast<qsizetype>(focus.index()), static_cast<qsizetype>(dataset.frameCount()));
    if (const auto plan = focus.plan(); plan && plan.get() == m_bench.routes().plan()) {
        slide.exhibits.push_back(
            {*focus.frame(), focus.picture(), focus.overlay(), plan, m_bench.routes().route(), focus.selection()});
    }
    return slide;
}

BookmarkDeck::BookmarkDeck(Workbench& bench) : FrameDeck(bench), m_bookmarks(bookmarksInOrder(bench.contents()))
{
    goTo(0);
}

void BookmarkDeck::goTo(qsizetype row)
{
    m_row = std::clamp<qsizetype>(row, 0, m_bookmarks.size() - 1);
    if (const auto shown = showBookmark(bench(), m_bookmarks[m_row]); !shown)
        setSlide(makeSlide());
}

Slide BookmarkDeck::makeSlide() const
{
    const Bookmark& bookmark = m_bookmarks[m_row];
    const auto frame = frameOf(bookmark, bench().project().dataset());
    Slide slide =
        frame ? FrameDeck::makeSlide() : Slide{.title = shortFrameName(bookmark.frame), .problem = frame.error()};
    slide.caption = bookmark.caption;
    slide.position = positionPhrase(m_row, m_bookmarks.size());
    return slide;
}

Result<> showBookmark(Workbench& bench, const Bookmark& bookmark)
{
    return frameOf(bookmark, bench.project().dataset()).map([&](FrameIndex index) {
        Focus& focus = bench.focus();
        focus.show(index, bookmark.pixel);
        if (!bookmark.pixel && focus.isCurrent())
            focus.select(focus.frame() ? focus.frame()->mainGround() : std::nullopt);
    });
}

} // namespace beliefnet
