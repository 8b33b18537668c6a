// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/project/bookmark.h"
#include "views/common/workbench.h"
#include "views/present/deck.h"

namespace beliefnet {

/// Every frame of a project. It shows and moves the focus, so the window is at the same place afterwards.
class FrameDeck : public Deck
{
    Q_OBJECT

public:
    explicit FrameDeck(Workbench& bench);

    bool isCurrent() const override { return m_bench.focus().isCurrent(); }
    void step(int by) override { m_bench.focus().stepFrame(by); }
    void restart() override { m_bench.focus().show(FrameIndex{}); }
    void select(std::size_t /*exhibit*/, std::optional<RegionId> region) override { m_bench.focus().select(region); }

protected:
    Workbench& bench() const { return m_bench; }
    /// Of what the focus shows.
    virtual Slide makeSlide() const;
    void refresh();

private:
    Workbench& m_bench;
};

/// A project's bookmarks, of which it has at least one.
class BookmarkDeck : public FrameDeck
{
    Q_OBJECT

public:
    explicit BookmarkDeck(Workbench& bench);

    void step(int by) override { goTo(m_row + by); }
    void restart() override { goTo(0); }

private:
    Slide makeSlide() const override;
    void goTo(qsizetype row);

    QList<Bookmark> m_bookmarks;
    qsizetype m_row = 0;
};

/// The error says that the data set no longer has the frame.
Result<> showBookmark(Workbench& bench, const Bookmark& bookmark);

} // namespace beliefnet
