// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/common/workbench.h"

class QComboBox;
class QSlider;

namespace beliefnet {

class RouteList;

/// The shown frame's route, and the decision on it.
class RoutePanel : public Panel
{
    Q_OBJECT

public:
    explicit RoutePanel(Workbench& bench);

    /// They stand in a row at the foot.
    void addControls(std::initializer_list<QWidget*> controls);
    /// With the note that is in the field. Returns whether it was stored.
    bool decide(Verdict verdict);
    void editNote();

signals:
    /// The keyboard can go back to the picture.
    void noteFinished();

private:
    void refresh() override;
    void moveCaution();
    void finishNote();
    std::shared_ptr<const Decision> decision() const;

    Workbench& m_bench;
    QLabel* m_summary;
    QPushButton* m_reset;
    QSlider* m_caution;
    RouteList* m_list;
    QLabel* m_verdict;
    QComboBox* m_note;
    QHBoxLayout* m_controls;
    /// The frame and the stored note that the field was last filled for.
    std::optional<std::pair<FrameIndex, QString>> m_noteSource;
    /// What was typed for such a source and not stored, for when its frame is shown again.
    QMap<std::pair<FrameIndex, QString>, QString> m_draftNotes;
};

} // namespace beliefnet
