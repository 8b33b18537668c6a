// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "model/terrain/ontology.h"

#include <QFrame>

class QLineEdit;

namespace beliefnet {

class EntryList;

/// A pop-up that finds a class as one types. It deletes itself when it closes.
class ClassPicker : public QFrame
{
    Q_OBJECT

public:
    /// Opens below `anchor`, with the relatives of `present` listed first.
    ClassPicker(QWidget& anchor, Ontology ontology, ClassId present);

signals:
    void picked(const QString& className);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void filter();
    void pick(int row);

    Ontology m_ontology;
    ClassId m_present;
    QLineEdit* m_search;
    EntryList* m_list;
    QStringList m_names;
};

} // namespace beliefnet
