// Run from the top folder, by .ci/lint-web.
import js from '@eslint/js';
import globals from 'globals';

export default [
    js.configs.recommended,
    {
        languageOptions: { globals: { ...globals.browser, ...globals.node } },
        rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', 'no-eval': 'error' },
    },
    {
        files: ['app/web/page/*.js'],
        languageOptions: { sourceType: 'script' },
        rules: {
            // These files are joined into one script, so only the type checker can follow names between them.
            'no-undef': 'off',
            'no-unused-vars': ['error', { vars: 'local' }],
            'no-restricted-properties': [
                'error',
                ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map((property) => ({
                    property,
                    message: "A level's words must stay text.",
                })),
            ],
        },
    },
];
