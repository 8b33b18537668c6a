// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "views/common/controls.h"
#include "views/opening/dataset_draft.h"

class QCheckBox;
class QDoubleSpinBox;

namespace beliefnet {

/// The numbers of the camera that took a draft's frame.
class CameraPanel : public Panel
{
    Q_OBJECT

public:
    explicit CameraPanel(DatasetDraft& draft);

protected:
    void refresh() override;

private:
    QDoubleSpinBox* makeField(const char* name, const QString& suffix, int decimals,
                              const std::function<void(CameraChoice&, float)>& set);
    Intrinsics lensWithView(float degrees) const;
    void loadLens(const QString& path);

    DatasetDraft& m_draft;
    QLabel* m_source;
    QLabel* m_problem;
    QDoubleSpinBox* m_view;
    QDoubleSpinBox* m_height;
    QDoubleSpinBox* m_horizon;
    QDoubleSpinBox* m_bonnet;
    QCheckBox* m_isMeasured;
};

} // namespace beliefnet
