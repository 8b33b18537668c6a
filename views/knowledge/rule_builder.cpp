// SPDX-License-Identifier: GPL-3.0-or-later
#include "views/knowledge/rule_builder.h"

#include "model/project/edits.h"
#include "views/common/controls.h"
#include "views/paint/theme.h"

#include <QComboBox>
#include <QSpinBox>

namespace beliefnet {
namespace {

constexpr int leadWidth = 64;

QComboBox* makeCombo(const char* name, const QStringList& items = {})
{
    auto* combo = new QComboBox;
    combo->setObjectName(name);
    combo->setMaxVisibleItems(18);
    combo->addItems(items);
    return combo;
}

/// As a tree. Typing the start of a name finds it, which indenting with spaces would prevent.
void addClasses(QComboBox& combo, const Ontology& ontology, ClassId id = anyClass, int depth = 0)
{
    combo.addItem(classPhrase(id, ontology), static_cast<int>(id));
    combo.setItemData(combo.count() - 1, figureFont(13, depth < 2 ? QFont::Bold : QFont::Normal), Qt::FontRole);
    for (const ClassId child : ontology.ids()) {
        if (child != anyClass && ontology.parent(child) == id && ontology.definition(child).isListed)
            addClasses(combo, ontology, child, depth + 1);
    }
}

QLabel* makeLead(const QString& text)
{
    QLabel* label = makeLabel(text, "dim");
    label->setFixedWidth(leadWidth);
    return label;
}

const Condition& withoutNot(const Condition& condition)
{
    return condition.kind == Condition::Kind::Not ? condition.operands.front() : condition;
}

} // namespace

/// One condition, perhaps negated.
class ConditionRow : public QWidget
{
public:
    ConditionRow(const Contents& contents, const Condition& condition, const std::function<void()>& onEdit)
        : lead(makeLead({})), remove(makeButton("✕", "removeCondition", "flat")), m_contents(contents),
          m_verb(makeCombo("conditionKind", {RuleBuilder::tr("near"), RuleBuilder::tr("not near"),
                                             RuleBuilder::tr("tagged"), RuleBuilder::tr("not tagged"),
                                             RuleBuilder::tr("looking"), RuleBuilder::tr("not looking")})),
          m_subject(makeCombo("conditionSubject")), m_within(new QDoubleSpinBox)
    {
        remove->setToolTip(RuleBuilder::tr("Remove this condition"));
        m_subject->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_within->setObjectName("conditionWithin");
        m_within->setPrefix(RuleBuilder::tr("within "));
        m_within->setSuffix(RuleBuilder::tr(" m"));
        m_within->setDecimals(1);
        m_within->setRange(0, 999);
        m_within->setSingleStep(0.5);
        QHBoxLayout* line = row({lead, m_verb, m_subject, m_within, remove}, 6);
        line->setStretch(2, 1);
        setLayout(line);

        const Condition& leaf = withoutNot(condition);
        m_within->setValue(leaf.within.value_or(defaultNearness).value);
        m_verb->setCurrentIndex(2 * (static_cast<int>(leaf.kind) - static_cast<int>(Condition::Kind::Near)) +
                                (&leaf == &condition ? 0 : 1));
        offerSubjects(leaf);
        connect(m_verb, &QComboBox::currentIndexChanged, this, [this, onEdit] {
            if (kind() != m_offeredKind)
                offerSubjects({.nearClass = m_contents.ontology().find("water").value_or(anyClass)});
            onEdit();
        });
        connect(m_subject, &QComboBox::activated, this, onEdit);
        connect(m_within, &QDoubleSpinBox::valueChanged, this, onEdit);
    }

    Condition condition() const
    {
        Condition leaf{.kind = kind()};
        const QVariant subject = m_subject->currentData();
        if (leaf.kind == Condition::Kind::Near) {
            leaf.nearClass = static_cast<ClassId>(subject.toInt());
            leaf.within = Metres{static_cast<float>(m_within->value())};
        } else if (leaf.kind == Condition::Kind::HasTag) {
            leaf.tag = {subject.toStringList()[0].toStdString(), subject.toStringList()[1].toStdString()};
        } else {
            leaf.trait = findTrait(subject.toString().toStdString());
        }
        return m_verb->currentIndex() % 2 == 0 ? leaf : Condition{.kind = Condition::Kind::Not, .operands = {leaf}};
    }

    QLabel* lead;
    QPushButton* remove;

private:
    Condition::Kind kind() const
    {
        return static_cast<Condition::Kind>(static_cast<int>(Condition::Kind::Near) + m_verb->currentIndex() / 2);
    }

    void offerSubjects(const Condition& chosen)
    {
        m_offeredKind = kind();
        m_within->setVisible(kind() == Condition::Kind::Near);
        m_subject->clear();
        QVariant wanted;
        if (kind() == Condition::Kind::Near) {
            addClasses(*m_subject, m_contents.ontology());
            wanted = static_cast<int>(chosen.nearClass);
        } else if (kind() == Condition::Kind::HasTag) {
            auto known = knownTagValues(m_contents);
            const QStringList tag{QString::fromStdString(chosen.tag.key), QString::fromStdString(chosen.tag.value)};
            if (chosen.kind == Condition::Kind::HasTag)
                known[tag[0]].insert(tag[1]);
            for (const auto& [key, values] : known) {
                for (const QString& value : values)
                    m_subject->addItem(tagPhrase({key.toStdString(), value.toStdString()}), QStringList{key, value});
            }
            wanted = tag;
        } else {
            for (const Trait& trait : allTraits())
                m_subject->addItem(traitPhrase(trait), QString::fromUtf8(trait.word));
            wanted = chosen.trait ? QString::fromUtf8(chosen.trait->word) : QString();
        }
        m_subject->setCurrentIndex(std::max(0, m_subject->findData(wanted)));
    }

    const Contents& m_contents;
    QComboBox* m_verb;
    QComboBox* m_subject;
    QDoubleSpinBox* m_within;
    Condition::Kind m_offeredKind{};
};

RuleBuilder::RuleBuilder(Contents contents)
    : m_contents(std::move(contents)), m_target(makeCombo("ruleTarget")),
      m_junction(makeCombo("ruleJunction", {tr("all of them hold"), tr("any of them holds")})),
      m_comparison(makeCombo("ruleComparison", {tr("exactly"), tr("at least"), tr("at most")})), m_level(new QSpinBox),
      m_rowLayout(column({}, 6))
{
    addClasses(*m_target, m_contents.ontology());
    m_target->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_level->setObjectName("ruleLevel");
    m_level->setPrefix(tr("level "));
    m_level->setRange(freeLevel.value(), keepClearLevel.value());
    QPushButton* add = makeButton(tr("+ Add a condition"), "addCondition");
    setLayout(column({row({makeLead(tr("Class")), m_target}, 6), m_rowLayout,
                      row({makeLead({}), add, m_junction, Stretch()}, 6),
                      row({makeLead(tr("is")), m_comparison, m_level, Stretch()}, 6)},
                     6));

    for (const QComboBox* combo : {m_target, m_junction, m_comparison})
        connect(combo, &QComboBox::currentIndexChanged, this, &RuleBuilder::edited);
    connect(m_junction, &QComboBox::currentIndexChanged, this, &RuleBuilder::numberRows);
    connect(m_level, &QSpinBox::valueChanged, this, &RuleBuilder::edited);
    connect(add, &QPushButton::clicked, this, [this] {
        addRow({.kind = Condition::Kind::Near, .nearClass = m_contents.ontology().find("water").value_or(anyClass)});
        emit edited();
    });
    numberRows();
}

Statement RuleBuilder::statement() const
{
    Condition condition{.kind = m_junction->currentIndex() == 1 && m_rows.size() > 1 ? Condition::Kind::Or
                                                                                     : Condition::Kind::And};
    for (const ConditionRow* line : m_rows)
        condition.operands.push_back(line->condition());
    return {static_cast<ClassId>(m_target->currentData().toInt()), condition,
            static_cast<Comparison>(m_comparison->currentIndex()), Level(m_level->value())};
}

bool RuleBuilder::setStatement(const Statement& statement)
{
    constexpr std::size_t mostRows = 6;
    const Condition& whole = statement.condition;
    const std::vector<Condition> parts = whole.kind < Condition::Kind::Not ? whole.operands : std::vector{whole};
    const auto fitsARow = [](const Condition& part) {
        const Condition& leaf = withoutNot(part);
        const float tenths = leaf.within.value_or(defaultNearness).value * 10;
        return leaf.kind > Condition::Kind::Not && tenths < 9990 && std::abs(tenths - std::round(tenths)) < 0.001F;
    };
    const bool fits = parts.size() <= mostRows && std::ranges::all_of(parts, fitsARow);

    const QSignalBlocker quiet(this);
    setEnabled(fits);
    qDeleteAll(std::exchange(m_rows, {}));
    m_target->setCurrentIndex(m_target->findData(static_cast<int>(statement.target)));
    m_junction->setCurrentIndex(whole.kind == Condition::Kind::Or ? 1 : 0);
    m_comparison->setCurrentIndex(static_cast<int>(statement.comparison));
    m_level->setValue(statement.level.value());
    for (const Condition& part : fits ? parts : std::vector<Condition>())
        addRow(part);
    numberRows();
    return fits;
}

void RuleBuilder::addRow(const Condition& condition)
{
    ConditionRow* line = m_rows.emplace_back(new ConditionRow(m_contents, condition, [this] { emit edited(); }));
    m_rowLayout->addWidget(line);
    connect(line->remove, &QPushButton::clicked, this, [this, line] {
        m_rows.removeOne(line);
        line->deleteLater();
        numberRows();
        emit edited();
    });
    numberRows();
}

void RuleBuilder::numberRows()
{
    const QString joint = m_junction->currentIndex() == 1 ? tr("or") : tr("and");
    for (const ConditionRow* line : std::as_const(m_rows))
        line->lead->setText(line == m_rows.first() ? tr("when") : joint);
    m_junction->setVisible(m_rows.size() > 1);
}

} // namespace beliefnet
