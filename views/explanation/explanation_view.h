// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/focus.h"
#include "views/paint/explanation_boxes.h"

#include <QAbstractScrollArea>

#include <set>

namespace beliefnet {

/// The selection's explanation graph, fitted to the view while it stays readable, and scrolled beyond that. A click on
/// a box shows more of its terms, or fewer again. Where the whole graph would not fit, chains start folded.
class ExplanationView : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit ExplanationView(Focus& focus);

    void setTop(std::size_t top);
    const ShownTerms& shownTerms() const { return m_shown; }
    const ExplanationLayout& graph() const { return m_layout; }
    /// From the layout to the viewport.
    QTransform toViewport() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void rebuild();
    std::optional<std::size_t> boxAt(QPointF position) const;
    void pointAt(std::optional<std::size_t> box);
    std::set<std::size_t> litBoxes() const;
    QString arithmeticOf(NodeIndex index) const;

    Focus& m_focus;
    std::size_t m_top = 5;
    ShownTerms m_extra;
    std::set<NodeIndex> m_unfolded;
    ShownTerms m_shown;
    ExplanationLayout m_layout;
    double m_scale = 1;
    std::optional<std::size_t> m_pointedBox;
};

} // namespace beliefnet
