/** Asks whether the site lets the visitor sign up. */
import { useQuery } from "@tanstack/vue-query";
import { computed, toValue, type MaybeRefOrGetter } from "vue";
import { api, unwrap } from "@/shared/api/client";

/** The query of the sign-up policy, and of the refusal that someone with this invitation would get. */
export const useSignUpCheck = (invitation?: MaybeRefOrGetter<string | undefined>) =>
  useQuery({
    queryKey: computed(() => ["signUp", toValue(invitation)]),
    queryFn: () => unwrap(api.POST("/api/v1/auth/register/check", { body: { invitation: toValue(invitation) } })),
  }).state;
