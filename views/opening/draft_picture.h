// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/opening/dataset_draft.h"

#include <QWidget>

namespace beliefnet {

/// A draft's frame, with either its classes or a metre grid whose horizon and bonnet lines can be dragged.
class DraftPicture : public QWidget
{
    Q_OBJECT

public:
    enum class Mode : std::uint8_t { Classes, Camera };

    explicit DraftPicture(DatasetDraft& draft);

    void setMode(Mode mode);
    /// Makes the legend's class of that name stand out; none if it is empty.
    void setLitClass(const QString& sourceName);
    /// From the picture's pixels to the widget's.
    QTransform toView() const;

signals:
    /// By the legend's name; empty when the pointer leaves.
    void classPointedAt(const QString& sourceName);
    void classChosen(const QString& sourceName);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Line : std::uint8_t { Horizon, Bonnet };

    std::optional<Line> lineNear(QPointF point) const;
    QString classAt(QPointF point) const;
    const QImage& overlay();
    void paintCamera(QPainter& painter) const;

    DatasetDraft& m_draft;
    Mode m_mode = Mode::Classes;
    QString m_litClass;
    std::optional<QPointF> m_pointer;
    std::optional<Line> m_dragged;
    QImage m_overlay;
    /// What the overlay was made from.
    std::tuple<qint64, Legend, QString> m_overlayInputs;
};

} // namespace beliefnet
