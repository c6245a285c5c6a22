export const toolingSummarizer = `This diff changes code that runs during a build or a test. Someone will read your summary to decide whether to run it on their machine and their test rig.

In executes, list what the change would cause to run, and when. In reaches_outside, list everything in it that reaches beyond the build: the network, the home directory, credentials, the environment, other programs or the test rig. Name the file each time. Report code that is obscured or downloaded as such. Describe; do not reassure.`;
