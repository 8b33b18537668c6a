// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/label/label_wording.h"

#include <QObject>

namespace beliefnet {

QString remarkPhrase(Remark remark)
{
    return remark == Remark::CannotTell ? QObject::tr("can't tell") : QObject::tr("mask is wrong");
}

QString opinionsPhrase(const QList<Label>& labels)
{
    QStringList opinions;
    for (const Label& label : labels) {
        if (label.isAnswer()) {
            opinions.append(QString("%1: %2").arg(label.author, label.level ? QString::number(label.level->value())
                                                                            : remarkPhrase(*label.remark)));
        }
    }
    return opinions.join(" · ");
}

} // namespace beliefnet
