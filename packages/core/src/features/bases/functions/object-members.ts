import { ListValue } from "../values/list-value.ts";
import { ObjectValue } from "../values/object-value.ts";
import { isTruthy } from "../values/value.ts";
import { callbackOf, checkArity, type Members, method } from "./define.ts";

export const objectMembers: Members<ObjectValue> = {
  methods: {
    keys: method([], ({ keys }) => new ListValue(keys)),
    values: method([], (object) => ListValue.from(object.keys, (key) => object.get(key))),
    filter(object, site, scope) {
      checkArity(site, 1, 1);
      const { invoke } = callbackOf(site, scope, "key");
      const kept = Object.entries(object.data).filter(([key]) => isTruthy(invoke(object.get(key), key)));
      return new ObjectValue(Object.fromEntries(kept), object.source);
    },
    map(object, site, scope) {
      checkArity(site, 1, 1);
      const { invoke } = callbackOf(site, scope, "key");
      return ListValue.from(object.keys, (key) => invoke(object.get(key), key));
    },
  },
};
