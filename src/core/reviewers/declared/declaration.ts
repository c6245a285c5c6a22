/** A reviewer as the settings file describes it. The settings' schema says what each key means. */
export interface Declaration {
  writes: 'review' | 'comment' | 'check-run' | 'status';
  'account-id'?: number | undefined;
  'app-id'?: number | undefined;
  name?: string | undefined;
  only?: string | undefined;
  commit?: string | undefined;
  clean?: string | undefined;
  count?: string | undefined;
  working?: string | undefined;
  refusing?: string | undefined;
  request?: string | undefined;
}
