// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/paint/slide.h"

#include <QObject>

namespace beliefnet {

/// A run of slides, of which one is shown.
class Deck : public QObject
{
    Q_OBJECT

public:
    const Slide& slide() const { return m_slide; }
    /// Whether the slide is the latest that was asked for.
    virtual bool isCurrent() const = 0;

    /// It stops at either end.
    virtual void step(int by) = 0;
    virtual void restart() = 0;
    /// In that exhibit of the slide.
    virtual void select(std::size_t exhibit, std::optional<RegionId> region) = 0;

signals:
    void changed();

protected:
    void setSlide(Slide slide)
    {
        m_slide = std::move(slide);
        emit changed();
    }

    static QString positionPhrase(qsizetype index, qsizetype count)
    {
        return tr("%L1 of %L2").arg(index + 1).arg(count);
    }

private:
    Slide m_slide;
};

} // namespace beliefnet
