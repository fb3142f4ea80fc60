import jsonLogic, { type RulesLogic } from "json-logic-js";
import { isJsonObject, type JsonValue } from "../../base/json.ts";
import { LIMITS } from "../../base/limits.ts";
import { depthFault, lengthFault } from "../../base/query-faults.ts";
import { encodeText } from "../../path/text-policy.ts";
import { BuildMeter } from "./build-meter.ts";
import { isNoteField, NOTE_FIELDS, type NoteField, type NoteRecord } from "./note-record.ts";
import { CALL_OPERATOR, type Operator, RuleRewriter } from "./rule-rewriter.ts";
import { applicationOf, invalidRule, ruleTooCostly } from "./rule-syntax.ts";
import { checkTimeComparisons } from "./time-comparisons.ts";

export interface CompiledRule {
  /** The fields that the rule can reach. */
  readonly fields: ReadonlySet<NoteField>;
  /** What is valid, but probably not what was meant. */
  readonly warnings: { code: string; message: string }[];
  evaluate(record: NoteRecord): unknown;
}

export function compileRule(rule: JsonValue): CompiledRule {
  if (!isJsonObject(rule)) throw invalidRule('A rule is a JSON object, such as {"in": ["project", {"var": "tags"}]}.');
  checkRuleSize(rule);
  const meter = new BuildMeter();
  const rewriter = new RuleRewriter(meter);
  const logic = rewriter.rewrite(rule, true) as RulesLogic;
  const variables = [...rewriter.variables];
  // The library's operators are global. Under this name none of a host's is replaced, and no JSON rule can use it.
  jsonLogic.add_operation(CALL_OPERATOR, callOperator);
  return {
    fields: new Set(variables.filter(isNoteField)),
    warnings: warningsOf(Object.keys(rule), variables).concat(
      checkTimeComparisons(rule) ?? [],
      warnOfRounding(rewriter),
    ),
    evaluate(record) {
      meter.startNote();
      try {
        return jsonLogic.apply(logic, record);
      } catch (error) {
        // An object with a key such as `toString` cannot be compared. That note is no match, and the others go on.
        if (error instanceof TypeError) return null;
        throw error instanceof RangeError
          ? ruleTooCostly("The rule or its regex needs too much memory. Simplify it.")
          : error;
      }
    },
  };
}

function callOperator(this: unknown, operator: Operator, ...args: unknown[]): unknown {
  return operator(this, args);
}

function warningsOf(rootKeys: readonly string[], variables: readonly string[]): CompiledRule["warnings"] {
  if (rootKeys.length > 1) {
    const message =
      'An object with several keys is data, so every note matches. Combine conditions as {"and": [a, b]}.';
    return [{ code: "rule_is_data", message }];
  }
  const unknown = variables.find((name) => !isNoteField(name))?.slice(0, 100);
  if (unknown === undefined) return [];
  const message = `A note has no field "${unknown}". For a property, use "frontmatter.${unknown}". Fields: ${NOTE_FIELDS.join(", ")}.`;
  return [{ code: "unknown_field", message }];
}

function warnOfRounding({ roundedNumber }: RuleRewriter): CompiledRule["warnings"] {
  if (roundedNumber === undefined) return [];
  const message = `The number ${roundedNumber} is past 2^53, so it may have lost digits and match the wrong notes. Give its digits as text.`;
  return [{ code: "number_rounded", message }];
}

/** An operator, a list and an object are one level each; an operator's list of arguments is none. */
function checkRuleSize(rule: JsonValue): void {
  const { ruleDepth, ruleOperators, ruleBytes } = LIMITS;
  let operators = 0;
  const visit = (node: JsonValue, level: number): void => {
    if (typeof node !== "object" || node === null) return;
    const tooDeep = depthFault(level, ruleDepth);
    if (tooDeep) throw invalidRule(`The rule ${tooDeep}`);
    const application = applicationOf(node);
    if (application && ++operators > ruleOperators.value) {
      throw invalidRule(`A rule can have ${ruleOperators.value} operators at most. Use "in" with a list, or split it.`);
    }
    for (const child of application?.args ?? Object.values(node)) visit(child, level + 1);
  };
  visit(rule, 1);
  const tooLong = lengthFault(encodeText(JSON.stringify(rule)).length, ruleBytes);
  if (tooLong) throw invalidRule(`The rule ${tooLong}`);
}
